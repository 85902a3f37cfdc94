package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func setFact(fact score.Fact, value string) session.Action {
	return session.SetOption{Key: game.Key(fact), Value: value}
}

func turnOn(fact score.Fact, on bool) session.Action { return setFact(fact, game.SwitchText(on)) }

var rareSwitches = []score.Fact{
	score.FactIppatsu, score.FactDoubleRiichi, score.FactLastTile, score.FactLastCopy, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn,
	score.FactDealtReady,
}

// counters lists those that the player sets. During an evening the ledger counts the repeats and the sticks.
func (v *view) counters() []score.Fact {
	if v.session.AtTable() {
		return []score.Fact{score.FactFloats}
	}
	return []score.Fact{score.FactFloats, score.FactRepeats, score.FactSticks}
}

// rareInForce counts the folded facts that are set, so that none changes a score unseen.
func (v *view) rareInForce() (count int) {
	for _, facts := range [][]score.Fact{rareSwitches, v.counters()} {
		for _, fact := range facts {
			if v.game.Uses(fact) && v.value(game.Key(fact)) != game.Off {
				count++
			}
		}
	}
	if v.game.Uses(score.FactLiable) {
		count += v.game.Liable.Len()
	}
	return count
}

// showsDeclaring reports whether the tray has the button to declare ready. It needs the room of the question about the seat.
func (v *view) showsDeclaring() bool {
	g, kind := v.game, v.report.Kind
	return g.Uses(score.FactDeclared) && !g.NeedsSeat() && (g.Declared.Has(g.Seat) || (kind == report.Ready || kind == report.Complete) && !v.report.Unfinished())
}

func (v *view) declares(seat score.Seat) session.Action {
	return setFact(score.FactDeclared, game.SeatsText(v.game.Declared^engine.SetOf(seat)))
}

func (v *view) showsRiichi() bool { return v.game.InRiichi() || v.report.OffersRiichi() }

// scoringFacts adds to the tray the facts that the table scores by.
func (v *view) scoringFacts(s *strip) {
	g := v.game
	open := flag("aria-pressed", v.session.Panel.Kind == session.PanelFacts)
	riichi := v.showsRiichi()
	if g.NeedsSeat() {
		v.seatQuestion(s)
	} else if g.Uses(score.FactSeat) {
		s.open("button", "fact winds", shows(session.PanelFacts), open)
		switch {
		case v.session.AtTable() && v.session.Place().Holder != v.session.Evening().Me:
			s.leaf("span", "declared name", v.evening().Name(v.session.Place().Holder))
		case riichi || v.showsDeclaring(): // its button needs the label's room
		case g.Uses(score.FactRound):
			s.leaf("span", "", v.Say(text.Winds))
		default:
			s.leaf("span", "", v.Option(game.Key(score.FactSeat)))
		}
		v.wind(s, score.FactSeat, g.Seat)
		if g.Uses(score.FactRound) {
			v.wind(s, score.FactRound, g.Round)
		}
		if count := v.rareInForce(); count > 0 {
			s.leaf("span", "declared", "+"+strconv.Itoa(count))
		}
		s.close("button")
	}
	if g.Uses(score.FactDora) {
		label, dora := v.Option(game.Key(score.FactDora)), g.Dora.Tiles()
		name := label
		if dora != nil {
			name = v.Say(text.Change, v.Say(text.MeldName, label, v.Tiles(dora)))
		}
		s.open("button", "fact winds", v.toggles(session.ModeDora), flag("aria-pressed", v.session.Mode == session.ModeDora), named(name))
		s.leaf("span", "", label)
		painter{}.pictures(s, dora...) // an indicator is never wild
		s.close("button")
	}
	if riichi {
		s.leaf("button", "fact riichi", v.Option(game.Key(score.FactRiichi)), does(session.SetRiichi{On: !g.InRiichi()}), flag("aria-pressed", g.InRiichi()))
	}
	if v.showsDeclaring() {
		s.leaf("button", "fact riichi", v.Say(text.Declare), does(v.declares(g.Seat)), flag("aria-pressed", g.Declared.Has(g.Seat)), attribute{"data-declare", "1"})
	}
}

func (v *view) wind(s *strip, fact score.Fact, seat score.Seat) {
	s.leaf("span", face(seat.Tile()), "", picture(v.Say(text.MeldName, v.Option(game.Key(fact)), v.Seat(seat)))...)
}

func (v *view) factsPanel() []app.UI {
	g := v.game
	var rows []app.UI
	add := func(fact score.Fact, row func(score.Fact) app.UI) {
		if g.Uses(fact) {
			rows = append(rows, row(fact))
		}
	}
	toggle := func(fact score.Fact) app.UI { return v.toggle(game.Key(fact)) }
	if v.report.Kind == report.Complete {
		rows = append(rows, v.winningTiles())
	}
	if v.session.AtTable() {
		add(score.FactSeat, func(score.Fact) app.UI { return v.ledgerSeat() })
	} else {
		add(score.FactSeat, v.seats)
		add(score.FactRound, v.seats)
	}
	add(score.FactDeclared, v.declaredRow)
	// Where players declare ready, it matters much who threw the tile.
	asksFrom := v.report.Kind == report.Complete && !g.SelfDraw
	if asksFrom && g.Uses(score.FactDeclared) {
		rows, asksFrom = append(rows, v.seats(score.FactFrom)), false
	}
	if g.SelfDraw || g.Treasure != score.NoTreasure {
		add(score.FactTreasure, v.treasureRow)
	}
	add(score.FactRed, v.redRow)
	add(score.FactRiichi, toggle)
	if g.Riichi || g.DoubleRiichi {
		add(score.FactUra, v.uraRow)
	}
	label := v.Say(text.MoreFacts)
	if count := v.rareInForce(); count > 0 {
		label += " +" + strconv.Itoa(count)
	}
	rows = append(rows, with(button("fold", does(session.Unfold{}), app.Text(label), iconDown.draw()), flag("aria-expanded", v.session.Rare)))
	if v.session.Rare {
		if asksFrom {
			rows = append(rows, v.seats(score.FactFrom))
		}
		for _, fact := range rareSwitches {
			add(fact, toggle)
		}
		for _, fact := range v.counters() {
			add(fact, v.counter)
		}
		add(score.FactLiable, v.seats)
	}
	return []app.UI{el("div", "fact-rows", rows...)}
}

func (v *view) seats(fact score.Fact) app.UI {
	var seats []alternative
	switch fact {
	case score.FactFrom:
		seats = []alternative{{game.None, v.Say(text.Unknown)}}
	case score.FactLiable:
		seats = []alternative{{game.None, v.Say(text.Nobody)}}
	default:
	}
	namesOpponent := seats != nil
	for seat := range v.game.Seats() {
		if !namesOpponent || seat != v.game.Seat {
			seats = append(seats, alternative{seat.String(), v.seatName(seat)})
		}
	}
	return v.choose(game.Key(fact), seats)
}

// seatName is the wind, or during an evening whoever has it.
func (v *view) seatName(seat score.Seat) string {
	if v.session.AtTable() && seat < score.Seat(v.session.Evening().Count) {
		return v.evening().Name(v.session.Place().Deal.Player(seat))
	}
	return v.Seat(seat)
}

func (v *view) declaredRow(fact score.Fact) app.UI {
	var seats []app.UI
	for seat := range v.game.Seats() {
		seats = append(seats, choice(v.declares(seat), v.seatName(seat), v.game.Declared.Has(seat)).Attr("data-declared", seat.String()))
	}
	return v.factRow(fact, seats...)
}

func (v *view) treasureRow(fact score.Fact) app.UI {
	var ways []alternative
	for way, id := range game.TreasureIDs {
		ways = append(ways, alternative{id, v.Say(text.Treasures[way])})
	}
	return v.choose(game.Key(fact), ways)
}

func (v *view) factRow(fact score.Fact, controls ...app.UI) app.UI {
	label := v.Option(game.Key(fact))
	return labelled(el("div", "row", say("span", "", label), el("div", "choices", controls...)), label).Role("group")
}

func (v *view) tileChoice(a session.Action, class, name string, chosen bool) app.HTMLElem {
	return with(button("tile-choice", does(a), el("span", class)), named(name), flag("aria-pressed", chosen))
}

func (v *view) winningTiles() app.UI {
	var tiles []app.UI
	for _, t := range engine.SetOf(v.game.Hand.Concealed()...).Slice() {
		tiles = append(tiles, v.tileChoice(setFact(score.FactWin, t.String()), v.class(t), v.name(t), v.game.WinningTile().Has(t)).Attr("data-win", t.String()))
	}
	return v.factRow(score.FactWin, tiles...)
}

// redRow has a button for each five that is held.
func (v *view) redRow(fact score.Fact) app.UI {
	var fives []app.UI
	for suit, red := range v.game.Red {
		five, flipped := game.Five(suit), *v.game
		if flipped.Red[suit] = 0; red == 0 {
			flipped.Red[suit] = 1
		}
		option, _ := game.Lookup(game.Key(fact))
		b := v.tileChoice(setFact(fact, option.Get(&flipped)), face(five)+" red", v.Say(text.RedName, v.Tile(five)), red > 0)
		fives = append(fives, with(b, flag("aria-disabled", v.game.Hand.Count(five) == 0)))
	}
	return v.factRow(fact, fives...)
}

func (v *view) uraRow(fact score.Fact) app.UI {
	var held app.UI
	if ura := v.game.Ura.Tiles(); ura != nil {
		held = labelled(button("tile-choice", does(setFact(fact, game.None)), newStrip("pieces", func(s *strip) { painter{}.pictures(s, ura...) })),
			v.Say(text.Remove, v.Tiles(ura)))
	}
	return v.factRow(fact, held, textButton("choice", enters(session.ModeUra), v.Say(text.AddOne)))
}

func (v *view) counter(fact score.Fact) app.UI {
	n, _ := strconv.Atoi(v.value(game.Key(fact)))
	return v.stepper(fact, n, func(n int) session.Action { return setFact(fact, strconv.Itoa(n)) })
}

func (v *view) stepper(fact score.Fact, n int, set func(int) session.Action) app.UI {
	step := func(sign string, to int, name text.Phrase) app.UI {
		return with(textButton("choice", does(set(max(0, to))), sign), named(v.Say(name)), repeats)
	}
	return v.factRow(fact, step("−", n-1, text.OneFewer), say("b", "number", strconv.Itoa(n)), step("+", n+1, text.OneMoreOf))
}
