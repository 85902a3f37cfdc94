package app

import (
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// The keys of the settings, in links and in the saved state.
const (
	keyLanguage game.Key = "lang"
	keyTheme    game.Key = "theme"
	keyLabels   game.Key = "labels"
	keyAwake    game.Key = "awake"
)

// automatic is the value that returns a setting to the browser's choice.
const automatic = "auto"

type theme string

const (
	themeLight theme = "light"
	themeDark  theme = "dark"
)

// settings are the player's choices, as they are spelled in a link. An empty
// one is automatic.
type settings struct {
	language string
	theme    theme
	labels   string
	awake    string
}

// read takes the settings that the query has. A value that it does not know
// means automatic.
func (s *settings) read(query game.Query) {
	for key, value := range query {
		switch key {
		case keyLanguage:
			s.language = ""
			if lang, ok := text.Match(value); ok {
				s.language = lang.String()
			}
		case keyTheme:
			s.theme = theme(oneOf(value, string(themeLight), string(themeDark)))
		case keyLabels:
			s.labels = oneOf(value, game.On, game.Off)
		case keyAwake:
			s.awake = oneOf(value, game.On, game.On)
		default:
		}
	}
}

func oneOf(value, a, b string) string {
	if value == a || value == b {
		return value
	}
	return ""
}

func (s *settings) encode() string {
	return pair(keyLanguage, s.language) + pair(keyTheme, string(s.theme)) + pair(keyLabels, s.labels) + pair(keyAwake, s.awake)
}

func pair(key game.Key, value string) string {
	if value == "" {
		return ""
	}
	return "&" + string(key) + "=" + value
}

// choose changes settings for good. The link no longer has a say in those.
func (s *state) choose(query game.Query) {
	s.settings.read(query)
	for key := range query {
		s.linked.read(game.Query{key: automatic})
	}
}

// chosen is the settings in force.
func (s *state) chosen() settings {
	chosen := s.settings
	if s.linked.language != "" {
		chosen.language = s.linked.language
	}
	if s.linked.theme != "" {
		chosen.theme = s.linked.theme
	}
	if s.linked.labels != "" {
		chosen.labels = s.linked.labels
	}
	return chosen
}

func (s *state) language() text.Language {
	if lang, ok := text.Match(s.chosen().language); ok {
		return lang
	}
	return s.device.language
}

// labelled reports whether tiles show their corner digits and letters.
func (s *state) labelled() bool {
	labels := s.chosen().labels
	return labels == game.On || labels == "" && s.language() == text.English
}
