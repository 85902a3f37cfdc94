package advice_test

import (
	"math/rand/v2"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// A simulated table has one player, South, and neighbours who throw what they draw.
const rounds = 14

// player chooses a discard, and whether to call a tile.
type player interface {
	discard(s advice.Situation) engine.Tile
	call(s advice.Situation, t engine.Tile, mayChow bool) (advice.Call, bool)
}

func sure[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// byCounts follows tile counts, and never calls.
type byCounts struct{}

func (byCounts) discard(s advice.Situation) engine.Tile {
	p := sure(engine.NewPosition(s.Hand, s.Rules, s.Seen...))
	return p.Discards()[0].Tile
}

func (byCounts) call(advice.Situation, engine.Tile, bool) (advice.Call, bool) {
	return advice.Call{}, false
}

// byAdvice does as it is told.
type byAdvice func(s advice.Situation, thrown engine.TileSet) advice.Advice

func (ask byAdvice) discard(s advice.Situation) engine.Tile {
	a := ask(s, 0)
	return a.Best().Tile
}

func (ask byAdvice) call(s advice.Situation, t engine.Tile, mayChow bool) (advice.Call, bool) {
	held := s.Hand.Concealed()
	has := func(offset int) bool {
		other := engine.Tile(int(t) + offset)
		return other < engine.East && other.Suit() == t.Suit() && slices.Contains(held, other)
	}
	chows := mayChow && s.Chows && (t >= engine.East && s.Rules.HonourRuns || has(-1) && (has(-2) || has(1)) || has(1) && has(2))
	if at := slices.Index(held, t); !chows && (at < 0 || !slices.Contains(held[at+1:], t)) {
		return advice.Call{}, false
	}
	s.Calls = true
	for _, c := range ask(s, engine.SetOf(t)).Calls {
		if c.Tile == t && c.Verdict == advice.Worthwhile && c.Then != 0 && (mayChow || c.Meld.Kind() != engine.CalledRun) {
			return c, true
		}
	}
	return advice.Call{}, false
}

// deal is one in progress.
type deal struct {
	advice.Situation
	wall []engine.Tile
}

func newDeal(preset engine.Preset, seed uint64) *deal {
	d := &deal{Situation: advice.Situation{Rules: preset.Rules(), Table: tables.Of(preset), Values: true, Chows: !preset.Customs().NoChows}}
	d.Facts.Seat = score.South
	d.wall = slices.Repeat(d.Rules.Deck.Tiles().Slice(), engine.Copies)
	rand.New(rand.NewPCG(seed, 7)).Shuffle(len(d.wall), func(i, j int) { d.wall[i], d.wall[j] = d.wall[j], d.wall[i] })
	if preset.Flip().EveryDeal {
		flipped := d.fromTheEnd()
		wild, barred := preset.Flipped(flipped, preset.Flip())
		d.Rules.Wild, d.Rules.Barred, d.Facts.Indicator, d.Seen = wild, d.Rules.Barred|barred, engine.SetOf(flipped), []engine.Tile{flipped}
	}
	for range d.Rules.Size.Max() - 1 {
		d.Hand = sure(d.Hand.With(d.draw()))
	}
	if preset == engine.HongKong {
		d.Hand = sure(engine.ParseHand(d.Hand.String() + "1f")) // not South's, and it takes away "no flowers"
	}
	if d.Rules.TwoSuits {
		var held [engine.Flowers]int
		for _, t := range d.Hand.Concealed() {
			held[t.Suit()]++
		}
		numbered := held[engine.Characters:engine.Honours]
		d.Rules.Void = engine.Characters + engine.Suit(slices.Index(numbered, slices.Min(numbered)))
	}
	return d
}

func (d *deal) fromTheEnd() (t engine.Tile) {
	t, d.wall = d.wall[len(d.wall)-1], d.wall[:len(d.wall)-1]
	return t
}

func (d *deal) next() (t engine.Tile) {
	t, d.wall = d.wall[0], d.wall[1:]
	return t
}

// draw lays aside what no hand may keep, and takes another tile for it.
func (d *deal) draw() engine.Tile {
	t := d.next()
	for (d.Rules.Barred &^ d.Rules.Wild).Has(t) {
		d.Facts.Laid[t]++
		d.Seen = append(d.Seen, t)
		t = d.fromTheEnd()
	}
	return t
}

func (d *deal) throw(t engine.Tile) {
	d.Hand, d.Seen = d.Hand.Without(t), append(d.Seen, t)
	d.Facts.Discarded[t]++
}

// winsOn scores the hand with a tile. A hand with no call is taken to have declared riichi.
func (d *deal) winsOn(t engine.Tile, drawn bool) (total int, wins bool) {
	facts := d.Facts
	facts.Win, facts.SelfDraw, facts.Riichi = t, drawn, len(d.Hand.Melds()) == 0
	best, err := score.Best(d.Table, sure(d.Hand.With(t)), d.Rules, facts)
	return best.Total, err == nil && best.Wins()
}

// play returns the total of a legal win, if one comes.
func (d *deal) play(p player, seats int) (total int, won bool) {
	for turn, seat := 0, 0; turn < seats*rounds && len(d.wall) > 2*engine.Copies; turn, seat = turn+1, (seat+1)%seats {
		d.Draws = (seats*rounds - turn - 1) / seats
		if seat == 0 {
			t := d.draw()
			if total, won = d.winsOn(t, true); won {
				return total, true
			}
			d.Hand = sure(d.Hand.With(t))
			d.throw(p.discard(d.Situation))
			continue
		}
		t := d.next()
		if total, won = d.winsOn(t, false); won {
			return total, true
		}
		c, called := p.call(d.Situation, t, seat == seats-1)
		if !called {
			d.Seen = append(d.Seen, t)
			continue
		}
		d.Hand = sure(d.Hand.With(t))
		for _, own := range c.Meld.Tiles() {
			d.Hand = d.Hand.Without(own)
		}
		d.Hand, seat = sure(d.Hand.WithMeld(c.Meld)), 0
		d.throw(c.Then.Slice()[0])
	}
	return 0, false
}
