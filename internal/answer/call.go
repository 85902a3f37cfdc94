package answer

import (
	"errors"
	"maps"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/picture/svg"
	"github.com/tingpai/tingpai/internal/text"
)

// A script's call has the keys of a link, such as "rules=mcr&seat=S", and these.
const (
	keyLanguage game.Key = "lang"
	keyWaits    game.Key = "waits"
	keyReading  game.Key = "reading"
	keyInline   game.Key = "inline"
	keyLabels   game.Key = "labels"
)

var besideTheGame = []game.Key{keyLanguage, keyWaits, keyReading, keyInline, keyLabels, game.KeyHand, "theme", "embed", "view", "v"}

// readKeys refuses a key that it does not know, since a typo would give a wrong answer in silence.
func readKeys(keys string) (options game.Query, lang text.Language, err error) {
	options = game.ParseQuery(keys)
	delete(options, game.KeyHand)
	lang, known := text.Match(options[keyLanguage])
	if !known && options[keyLanguage] != "" {
		return nil, lang, &game.OptionError{Key: keyLanguage, Value: options[keyLanguage], Choices: text.Choices()}
	}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		if _, known := game.Lookup(key); !known && !slices.Contains(besideTheGame, key) {
			return nil, lang, errors.New(lang.Plain().Say(text.NoSuchOption, text.Printable(string(key))))
		}
	}
	return options, lang, nil
}

func analyzerFor(options game.Query, voice func(engine.Preset) text.Voice, refusal error) (*Analyzer, error) {
	if refusal != nil {
		return nil, refusal
	}
	return NewAnalyzer(options, voice)
}

// JSON answers a script's call about a hand. Whatever is wrong with either is the object's "error".
func JSON(keys, hand string) string {
	options, lang, err := readKeys(keys)
	analyzer, err := analyzerFor(options, Plainly(lang), err)
	if err != nil {
		return Refusal(err, lang.Plain()).JSON()
	}
	return analyzer.Answer(hand).JSON()
}

// SVG draws a hand for a script's call.
func SVG(keys, hand string, sprite svg.Sprite) (string, error) {
	options, lang, err := readKeys(keys)
	analyzer, err := analyzerFor(options, lang.At, err)
	if err != nil {
		return "", errors.New(lang.Plain().Error(err))
	}
	on := func(key game.Key) bool { return options[key] == game.On || options[key] == "true" }
	d := Drawing{on(keyWaits), on(keyReading), on(keyInline), on(keyLabels), sprite}
	if !options.Has(keyLabels) {
		d.Labels = d.LabelledIn(lang)
	}
	return analyzer.Draw(hand, d)
}
