package app

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) houseSheet() []app.UI {
	var reset app.UI
	if v.game.Customised() || v.game.Name != "" {
		reset = textButton("button", does(session.ResetRules{}), v.Say(text.ResetRules, v.Game(v.game)))
	}
	return []app.UI{
		v.description(), v.matchSection(), v.scoringRules(), v.saving(),
		section(v.Say(text.Wildcards), v.wildcardRules()...),
		section(v.Say(text.WaysToWin), v.forms()...),
		section(v.Say(text.HouseRules), v.restrictions()...),
		reset,
	}
}

func (v *view) saving() app.UI {
	if v.session.Embedded() {
		return nil
	}
	name := with(el("input", "box"), fills(session.NameRules{}, cmp.Or(v.session.Name, v.game.Name))...).Attr("placeholder", v.Say(text.NameExample))
	return section(v.Say(text.SaveAndShare),
		el("div", "form", labelled(name, v.Option(game.KeyName)), v.destroying(session.SaveRules{}, text.Save).Attr("data-enter", "1")),
		textButton("button", opens(session.SheetShareRules), v.Say(text.ShareRules)))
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

func (v *view) description() app.UI {
	var lines []app.UI
	for _, line := range report.Describe(v.Voice, v.game.Rules()) {
		lines = append(lines, say("p", "", line))
	}
	basis := v.Sentences(v.RestsOn(v.game.Preset), v.LeftUnchecked(v.game.Preset))
	return el("div", "description", append(lines, note("hint", basis))...).Attr("aria-live", "polite")
}

func (v *view) scoringRules() app.UI {
	table := v.game.Table()
	if table == nil {
		return nil
	}
	number := func(key game.Key, value int) app.UI {
		return numberRow(session.SetOption{Key: key}, v.Option(key), strconv.Itoa(value))
	}
	info := table.Info()
	var rows []app.UI
	if len(info.Items) > 0 {
		rows = append(rows, textButton("button", opens(session.SheetItems), v.Say(text.ItemList)))
	}
	rows = append(rows, number(game.KeyMinimum, info.Minimum), number(game.KeyCap, info.Cap), note("hint", v.Say(text.NoneIsZero, v.Unit(info.Unit))))
	if base, has := v.game.Base(); has {
		rows = append(rows, number(game.KeyBase, base))
	}
	if least, has := v.game.Least(); has {
		rows = append(rows, number(game.KeyLeast, least))
	}
	for _, key := range v.game.ScoringSwitches() {
		rows = append(rows, v.toggle(key))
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
	if v.game.House.Deck.Tiles().Has(engine.White) {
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
