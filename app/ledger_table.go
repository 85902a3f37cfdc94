package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) ledgerStart() []app.UI {
	table := v.session.Scoresheet.Setup.Seated(v.session.Calculator())
	var counts []app.UI
	for n := ledger.Player(ledger.FewestPlayers); n <= ledger.Player(v.session.Calculator().Seats()); n++ {
		counts = append(counts, choice(session.SetTable{Part: session.PlayerCount, Player: n}, strconv.Itoa(int(n)), n == table.Count))
	}
	g := v.session.Calculator()
	var books, count app.UI
	if len(g.Rulebooks()) > 1 && !v.session.Guest() { // the choice would go to the link's game
		books = v.rulebooks()
	}
	if !g.InMatches() {
		count = question(v.Say(text.PlayerCount), counts)
	}
	return []app.UI{
		note("", v.Say(text.LedgerIntro, report.Evening{Voice: v.Voice}.RulesName(&ledger.Rules{Game: *g}))), books, count, v.players(table, g.InMatches()),
		textButton("button primary", does(session.StartEvening{}), v.Say(text.Start)),
		el("div", "buttons", v.matchRulesButton(), textButton("button", opens(session.SheetEvenings), v.Say(text.PastEvenings))),
	}
}

func (v *view) matchRulesButton() app.UI {
	if !v.game.InMatches() || v.session.Guest() {
		return nil
	}
	return textButton("button", opens(session.SheetLedgerMatch), v.Say(text.MatchRules))
}

// players has a box for each name, and for the stake.
func (v *view) players(table ledger.Table, inMatches bool) app.UI {
	unnamed := report.Evening{Replay: &ledger.Replay{Evening: ledger.Evening{Table: ledger.Table{Me: table.Me}}}, Voice: v.Voice}
	var names []app.UI
	for p := range table.Count {
		box := with(el("input", "box"), fills(session.SetTable{Part: session.PlayerName, Player: p}, table.Names[p])...)
		names = append(names, labelled(box, v.Count(text.NameOf, int(p)+1)).Attr("placeholder", unnamed.Name(p)))
	}
	var stake string
	if table.Stake != 0 {
		stake = table.Stake.String()
	}
	label := text.StakeLabel
	if inMatches {
		label = text.StakeOfMatches
	}
	return el("div", "players", note("hint", v.Say(text.NamesHint)), el("div", "names", names...),
		el("label", "row", say("span", "", v.Say(label)),
			with(el("input", "box number-box"), fills(session.SetTable{Part: session.TableStake}, stake)...).Attr("inputmode", "decimal")))
}

func (v *view) tableSheet() []app.UI {
	e := v.evening()
	var mine []app.UI
	for p := range e.Count {
		mine = append(mine, choice(session.SetTable{Part: session.PlayerIsMe, Player: p}, e.Name(p), p == e.Me))
	}
	return append(v.turnEditor(e, e.Deal(v.session.Scoresheet.Draft().Deal)), v.players(e.Table, e.InMatches()), question(v.Say(text.WhoIsMe), mine),
		el("div", "buttons", v.matchRulesButton()))
}
