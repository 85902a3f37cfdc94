package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// rulesEditor draws the options of a game.
type rulesEditor struct {
	lang text.Language
	game *game.Game
}

func rulesSheet(s *state) []app.UI {
	e := rulesEditor{s.language(), &s.game}
	var reset app.UI
	if s.game.Customised() {
		reset = textButton("button", doOption.on("rules="+s.game.Preset.String()), e.lang.Say(text.ResetRules, e.lang.Preset(s.game.Preset)))
	}
	return []app.UI{
		e.presets(), e.description(),
		e.section(text.Wildcards, e.wildcards()),
		e.section(text.WaysToWin, e.forms()),
		e.section(text.HouseRules, e.restrictions()),
		reset,
	}
}

func (e rulesEditor) section(title text.Phrase, rows []app.UI) app.UI {
	return el("div", "section", append([]app.UI{say("h3", "", e.lang.Say(title))}, rows...)...)
}

func (e rulesEditor) value(key game.Key) string {
	option, _ := game.Lookup(key)
	return option.Get(e.game)
}

func (e rulesEditor) toggle(key game.Key) app.UI {
	return switchRow(doOption, key, e.lang.HouseRule(key), e.value(key) == game.On)
}

func (e rulesEditor) choose(key game.Key, alternatives []alternative) app.UI {
	return choiceRow(doOption, key, e.lang.HouseRule(key), e.value(key), alternatives)
}

func (e rulesEditor) presets() app.UI {
	var buttons []app.UI
	for _, preset := range engine.Presets() {
		b := choice(doPreset.on(preset.String()), e.lang.Preset(preset), preset == e.game.Preset)
		buttons = append(buttons, b.Attr("data-preset", preset.String()))
	}
	return labelled(el("div", "presets", buttons...), e.lang.Say(text.Rules)).Role("group")
}

func (e rulesEditor) description() app.UI {
	var lines []app.UI
	for _, line := range e.lang.Describe(e.game.Rules()) {
		lines = append(lines, say("p", "", line))
	}
	unchecked := e.lang.Sentences(e.lang.Say(text.NoScores), e.lang.Unchecked(e.game.Preset))
	return el("div", "description", append(lines, note("hint", unchecked))...).Attr("aria-live", "polite")
}

func (e rulesEditor) wildcards() []app.UI {
	lang := e.lang
	var pointings []alternative
	for p := range game.PointsBoth + 1 {
		pointings = append(pointings, alternative{p.String(), lang.Pointing(p)})
	}
	counts := []alternative{{"0", lang.Say(text.Off)}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}}
	if n := e.game.House.WinningWildcards; n != 0 && (n < 3 || n > 6) {
		counts = append(counts, alternative{number(n), number(n)}) // from a link
	}
	var white app.UI
	if e.game.House.Deck == engine.FullDeck {
		white = e.toggle(game.KeyWhiteStandsIn)
	}
	return []app.UI{
		el("div", "choices",
			textButton("choice", modeWild.toggle(false), lang.Say(text.NameWild)),
			textButton("choice", modeIndicator.toggle(false), lang.Say(text.NameFlipped))),
		e.choose(game.KeyPointing, pointings),
		e.toggle(game.KeyFifthCopy), white,
		e.choose(game.KeyWinningWildcards, counts),
	}
}

func (e rulesEditor) forms() []app.UI {
	var rows []app.UI
	for _, form := range e.game.House.PossibleForms().Slice() {
		rows = append(rows, switchRow(doOption, game.Key(form.String()), e.lang.Term(text.FormTerm(form)), e.game.House.Forms.Has(form)))
	}
	return rows
}

func (e rulesEditor) restrictions() []app.UI {
	voids := []alternative{{game.None, e.lang.Suit(engine.NoSuit)}}
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		voids = append(voids, alternative{suit.String(), e.lang.Suit(suit)})
	}
	var distinct app.UI
	if e.game.House.PossibleForms().Has(engine.SevenPairs) {
		distinct = e.toggle(game.KeyDistinctPairs)
	}
	return []app.UI{e.toggle(game.KeyPair258), distinct, e.toggle(game.KeyTwoSuits), e.choose(game.KeyVoid, voids)}
}
