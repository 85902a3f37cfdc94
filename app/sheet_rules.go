package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) rulesSheet() []app.UI {
	var reset app.UI
	if v.game.Customised() {
		reset = textButton("button", does(session.ResetRules{}), v.Say(text.ResetRules, v.Preset(v.game.Preset)))
	}
	return []app.UI{
		v.presets(), v.description(),
		v.scoringRules(),
		section(v.Say(text.Wildcards), v.wildcardRules()...),
		section(v.Say(text.WaysToWin), v.forms()...),
		section(v.Say(text.HouseRules), v.restrictions()...),
		reset,
	}
}

func (v *view) value(key game.Key) string {
	option, _ := game.Lookup(key)
	return option.Get(v.game)
}

func (v *view) toggle(key game.Key) app.UI {
	on := v.value(key) == game.On
	return switchRow(session.SetOption{Key: key, Value: game.SwitchText(!on)}, v.Option(key), on)
}

func (v *view) choose(key game.Key, alternatives []alternative) app.UI {
	set := func(value string) session.Action { return session.SetOption{Key: key, Value: value} }
	return choiceRow(set, v.Option(key), v.value(key), alternatives)
}

func (v *view) presets() app.UI {
	var buttons []app.UI
	for _, preset := range engine.Presets() {
		b := choice(session.Choose{Preset: preset}, v.Preset(preset), preset == v.game.Preset)
		buttons = append(buttons, b.Attr("data-preset", preset.String()))
	}
	return labelled(el("div", "presets", buttons...), v.Say(text.Rules)).Role("group")
}

func (v *view) description() app.UI {
	var lines []app.UI
	for _, line := range report.Describe(v.Voice, v.game.Rules()) {
		lines = append(lines, say("p", "", line))
	}
	var unchecked string
	if v.game.Table() == nil {
		unchecked = v.Sentences(v.Say(text.NoScores), v.Say(text.Unchecked[v.game.Preset]))
	}
	return el("div", "description", append(lines, note("hint", unchecked))...).Attr("aria-live", "polite")
}

func (v *view) scoringRules() app.UI {
	if v.game.Table() == nil {
		return nil
	}
	rows := []app.UI{textButton("button", opens(session.SheetItems), v.Say(text.ItemList))}
	if v.game.Uses(score.FactRiichi) {
		rows = append(rows, v.toggle(game.KeyOpenTanyao), v.toggle(game.KeyRoundUp), v.toggle(game.KeyDoubleYakuman))
	}
	return section(v.Say(text.Scoring), rows...)
}

func (v *view) wildcardRules() []app.UI {
	rows := []app.UI{el("div", "choices",
		textButton("choice", enters(session.ModeWild), v.Say(text.WildItself)),
		textButton("choice", enters(session.ModeFlip), v.Say(text.WildFlipped)))}
	if !v.game.Customs().Wild && v.game.Hand.Count(engine.Joker) == 0 {
		return rows
	}
	var pointings []alternative
	for p := range game.PointsBoth + 1 {
		pointings = append(pointings, alternative{p.String(), v.Pointing(p)})
	}
	counts := []alternative{{"0", v.Say(text.Off)}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}}
	if n := strconv.Itoa(int(v.game.House.WinningWildcards)); !slices.ContainsFunc(counts, func(a alternative) bool { return a.value == n }) {
		counts = append(counts, alternative{n, n}) // from a link
	}
	rows = append(rows, v.choose(game.KeyPointing, pointings), v.toggle(game.KeyFifthCopy))
	if v.game.House.Deck == engine.FullDeck {
		rows = append(rows, v.toggle(game.KeyWhiteStandsIn))
	}
	return append(rows, v.choose(game.KeyWinningWildcards, counts))
}

func (v *view) forms() []app.UI {
	var rows []app.UI
	for _, form := range v.game.House.PossibleForms().Slice() {
		rows = append(rows, v.toggle(game.Key(form.String())))
	}
	return rows
}

func (v *view) restrictions() []app.UI {
	var distinct app.UI
	if v.game.House.PossibleForms().Has(engine.SevenPairs) {
		distinct = v.toggle(game.KeyDistinctPairs)
	}
	return []app.UI{v.toggle(game.KeyPair258), distinct, v.toggle(game.KeyTwoSuits)}
}
