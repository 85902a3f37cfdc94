package session

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// Setting is one of the player's preferences.
type Setting uint8

// The settings.
const (
	SettingLanguage Setting = iota
	SettingTheme
	SettingLabels
	SettingAwake
	SettingLargePrint

	settingCount
)

// The values of SettingTheme.
const (
	Light = "light"
	Dark  = "dark"
)

var settingSpecs = [settingCount]struct {
	key    game.Key
	values []string // none for the language, which is matched
	linked bool     // a link may ask for it
}{
	SettingLanguage:   {key: "lang", linked: true},
	SettingTheme:      {"theme", []string{Light, Dark}, true},
	SettingLabels:     {"labels", []string{game.On, game.Off}, true},
	SettingAwake:      {"awake", []string{game.On}, false},
	SettingLargePrint: {"large", []string{game.On}, false},
}

// Settings has each setting's value as a link spells it. An empty one is automatic.
type Settings [settingCount]string

// set takes a value. One that it does not know means automatic.
func (s *Settings) set(setting Setting, value string) {
	s[setting] = ""
	if lang, ok := text.Match(value); ok && setting == SettingLanguage {
		s[setting] = lang.String()
	} else if slices.Contains(settingSpecs[setting].values, value) {
		s[setting] = value
	}
}

func readSettings(query game.Query) (s Settings) {
	for setting := range settingCount {
		s.set(setting, query[settingSpecs[setting].key])
	}
	return s
}

// forLink leaves only the settings that a link may carry.
func (s Settings) forLink() Settings {
	for setting, spec := range settingSpecs {
		if !spec.linked {
			s[setting] = ""
		}
	}
	return s
}

// pairs writes the settings, each after an ampersand.
func (s Settings) pairs() (pairs string) {
	for setting, value := range s {
		pairs += pair(settingSpecs[setting].key, value)
	}
	return pairs
}

func pair(key game.Key, value string) string {
	if value == "" {
		return ""
	}
	return "&" + string(key) + "=" + value
}

// Prefer changes a setting for good. The link no longer has a say in it.
type Prefer struct {
	Setting Setting
	Value   string
}

func (a Prefer) apply(s *Session) {
	s.settings.set(a.Setting, a.Value)
	s.linked[a.Setting] = ""
}

// Settings returns the settings in force.
func (s *Session) Settings() (chosen Settings) {
	for setting := range chosen {
		chosen[setting] = cmp.Or(s.linked[setting], s.settings[setting])
	}
	return chosen
}

// Language is the one in force. The page keeps to the last until it has the words of the wanted one.
func (s *Session) Language() text.Language {
	if wanted := s.WantedLanguage(); wanted.Known() {
		s.spoken = wanted
	}
	return s.spoken
}

// WantedLanguage is that of the link, the settings or the browser.
func (s *Session) WantedLanguage() text.Language {
	chosen := s.Settings()[SettingLanguage]
	for _, lang := range text.Languages {
		if lang.String() == chosen {
			return lang
		}
	}
	return s.browserLanguage
}

// Labelled reports whether tiles show their corner digits and letters.
func (s *Session) Labelled() bool {
	labels := s.Settings()[SettingLabels]
	return labels == game.On || labels == "" && !s.Language().Han()
}
