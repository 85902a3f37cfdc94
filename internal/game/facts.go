package game

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// mostCounters is the limit on repeats and on sticks.
const mostCounters = 99

const mostFloats = engine.MaxWildKinds * engine.Copies

func factOptions() []Option {
	fact := func(name score.Fact, field func(*Game) *bool) Option { return fieldSwitch(Key(name), OfDeal, field) }
	return []Option{
		{Key: Key(score.FactWin), Scope: OfDeal, Get: func(g *Game) string { return listText(g.WinningTile().Slice()) }, set: setWin},
		private(kindsOption("drawn", OfDeal, func(g *Game) *engine.TileSet { return &g.Drawn })),
		{Key: Key(score.FactSeat), Scope: OfDeal, Get: getSeat, set: setSeat},
		{Key: Key(score.FactRound), Scope: OfDeal, Get: func(g *Game) string { return g.Round.String() }, set: setRound},
		seatOption(score.FactFrom, func(g *Game) *engine.Set[score.Seat] { return &g.From }),
		fact(score.FactSelfDraw, func(g *Game) *bool { return &g.SelfDraw }),
		fact(score.FactLastTile, func(g *Game) *bool { return &g.LastTile }),
		fact(score.FactAfterKong, func(g *Game) *bool { return &g.AfterKong }),
		fact(score.FactRobbedKong, func(g *Game) *bool { return &g.RobbedKong }),
		fact(score.FactFirstTurn, func(g *Game) *bool { return &g.FirstTurn }),
		fact(score.FactLastCopy, func(g *Game) *bool { return &g.LastCopy }),
		fact(score.FactRiichi, func(g *Game) *bool { return &g.Riichi }),
		fact(score.FactDoubleRiichi, func(g *Game) *bool { return &g.DoubleRiichi }),
		fact(score.FactIppatsu, func(g *Game) *bool { return &g.Ippatsu }),
		numberOption(Key(score.FactRepeats), OfDeal, mostCounters, func(g *Game) *uint8 { return &g.Repeats }),
		numberOption(Key(score.FactSticks), OfDeal, mostCounters, func(g *Game) *uint8 { return &g.Sticks }),
		countsOption(Key(score.FactDora), func(g *Game) *Counts { return &g.Dora }),
		countsOption(Key(score.FactUra), func(g *Game) *Counts { return &g.Ura }),
		redsOption(Key(score.FactRed), func(g *Game) *Reds { return &g.Red }),
		private(redsOption("red-in-sets", func(g *Game) *Reds { return &g.RedInSets })),
		numberOption(Key(score.FactFloats), OfDeal, mostFloats, func(g *Game) *uint8 { return &g.Floats }),
		{Key: Key(score.FactLaid), Scope: OfDeal, List: true, Get: func(g *Game) string { return listText(g.allLaid()) }, set: setLaid},
		{Key: Key(score.FactDeclared), Scope: OfDeal, Get: func(g *Game) string { return SeatsText(g.Declared) }, set: setDeclared},
		fact(score.FactDealtReady, func(g *Game) *bool { return &g.DealtReady }),
		{Key: Key(score.FactTreasure), Scope: OfDeal, Get: func(g *Game) string { return TreasureIDs[g.Treasure] }, set: setTreasure},
		seatOption(score.FactLiable, func(g *Game) *engine.Set[score.Seat] { return &g.Liable }),
	}
}

func setWin(g *Game, text string) error {
	tiles, err := parseList(text)
	if len(tiles) > 1 {
		return choices("1-9m, 1-9p, 1-9s, 1-7z, *")
	}
	g.Drawn = engine.SetOf(tiles...)
	return err
}

// parseSeat reads a seat's letter in either case, or any spelling of its wind.
func parseSeat(text string) (score.Seat, error) {
	tiles, _ := engine.ParseTiles(text)
	for seat := range score.Seat(score.Seats) {
		if strings.EqualFold(text, seat.String()) || strings.EqualFold(text, seatWords[seat]) || len(tiles) == 1 && tiles[0] == seat.Tile() {
			return seat, nil
		}
	}
	return 0, choices("E, S, W, N")
}

var seatWords = [score.Seats]string{"east", "south", "west", "north"}

func setRound(g *Game, text string) (err error) {
	g.Round, err = parseSeat(text)
	return err
}

// SeatsText spells some seats, as in "ES".
func SeatsText(seats engine.Set[score.Seat]) (text string) {
	for seat := range seats.All() {
		text += seat.String()
	}
	return cmp.Or(text, None)
}

// seatOption is a fact that names one seat, or none.
func seatOption(fact score.Fact, field func(*Game) *engine.Set[score.Seat]) Option {
	return Option{
		Key: Key(fact), Scope: OfDeal,
		Get: func(g *Game) string { return SeatsText(*field(g)) },
		set: func(g *Game, text string) error {
			if *field(g) = 0; text == None {
				return nil
			}
			seat, err := parseSeat(text)
			*field(g) = engine.SetOf(seat)
			return err
		},
	}
}

// setDeclared reads seats in any of their spellings: "ES", "e, s", "east south" or "东南".
func setDeclared(g *Game, text string) error {
	if g.Declared = 0; text == None {
		return nil
	}
	text = strings.ToUpper(text)
	for seat, word := range seatWords {
		text = strings.ReplaceAll(text, strings.ToUpper(word), score.Seat(seat).String())
	}
	winds, err := engine.ParseTiles(text)
	for _, wind := range winds {
		g.Declared = g.Declared.With(score.Seat(wind - engine.East))
	}
	if err != nil || engine.SetOf(winds...)&^engine.SetOf(engine.East, engine.South, engine.West, engine.North) != 0 {
		return choices("E, S, W, N, ES, ESW, …, " + None)
	}
	return nil
}

// TreasureIDs spells each [score.Treasure].
var TreasureIDs = []string{score.NoTreasure: None, score.TreasureDrawn: "drawn", score.TreasureWait: "wait"}

func setTreasure(g *Game, id string) error { return choose(&g.Treasure, TreasureIDs, id) }

func numberOption(key Key, scope Scope, most uint8, field func(*Game) *uint8) Option {
	return Option{
		Key: key, Scope: scope,
		Get: func(g *Game) string { return strconv.Itoa(int(*field(g))) },
		set: func(g *Game, text string) error {
			number, err := ParseNumber(text, int(most))
			*field(g) = uint8(number)
			return err
		},
	}
}
