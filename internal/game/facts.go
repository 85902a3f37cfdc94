package game

import (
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
		{Key: Key(score.FactFrom), Scope: OfDeal, Get: getFrom, set: setFrom},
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

func getFrom(g *Game) string {
	if g.From == 0 {
		return None
	}
	return g.From.Slice()[0].String()
}

func setFrom(g *Game, text string) error {
	if g.From = 0; text == None {
		return nil
	}
	seat, err := parseSeat(text)
	g.From = engine.SetOf(seat)
	return err
}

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
