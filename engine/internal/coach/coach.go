// Package coach finds the legal wins that a hand can steer toward, and weighs discards and calls across them.
//
// It lists complete hands near the present one, has the table score each, and adds up the chance
// of collecting those that may win. A tile that serves many of them is worth keeping.
package coach

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
)

// Tuning was found by simulation.
var tuning = struct {
	budget                                                                int
	turns, band, patience, depth, stranger                                float64
	pung, chow, others, pace, overlap, longer, greed, riichiGreed, margin float64
}{
	budget: 1500, turns: 4, band: 2.5, patience: 12, depth: 1e-4, stranger: 0.5,
	pung: 0.7, chow: 0.7, others: 0.7, pace: 0.6, overlap: 0.6, longer: 0.7, greed: 0.05, riichiGreed: 0.5, margin: 1.02,
}

// Question is a hand that fits its rules, with what the player knows.
type Question struct {
	Hand     engine.Hand
	Rules    engine.Rules
	Seen     []engine.Tile
	Position *engine.Position
	Table    score.Table // if it is nil, every complete hand wins
	Facts    score.Facts
	Draws    int
	Chows    bool
	// MayRiichi says that a hand with no call will declare riichi.
	MayRiichi bool
	Aim       score.ItemID // if it is given, only hands that earn it count
}

// Coach has the targets of one hand.
type Coach struct{ coach }

type coach struct {
	Question
	held      score.Counts // the concealed tiles that are no wildcards, by the faces that they play
	wildcards int
	bare      engine.Hand // the declared sets, the flowers and the wildcards
	declared  []group
	sets      int            // concealed in a target
	faces     engine.TileSet // that a target may have
	left      score.Counts

	perTile float64 // the chance that a draw is one given tile
	others  float64 // the tiles that others throw for each draw, less those that come too late
	turns   float64
	greed   float64

	budget, slack, costliest int
	options                  []option
	met                      map[uint64]bool // the targets so far, and whether each can win
	heaviest                 float64         // of those that can
	targets                  []target
	utilities                map[int]float64
	quickest                 quickest
}

// New searches for a hand's targets. The hand has 3n+1 or 3n+2 tiles, and at most 17.
func New(q Question) *Coach {
	c := &Coach{coach{Question: q, bare: q.Hand, budget: tuning.budget, slack: tuning.budget / 2, met: map[uint64]bool{}, utilities: map[int]float64{}}}
	for _, t := range q.Hand.Concealed() {
		if q.Rules.IsWild(t) {
			c.wildcards++
		} else {
			c.held[c.faceOf(t)]++
			c.bare = c.bare.Without(t)
		}
	}
	c.sets = len(q.Hand.Concealed()) / 3
	for _, part := range q.Position.Declared() {
		if part.Kind == engine.Kong {
			part.Kind = engine.Triplet
		}
		c.declared = append(c.declared, group{part.Kind, part.First})
	}
	deck := q.Rules.Deck.Tiles()
	for t := range (deck &^ q.Rules.Wild).All() {
		c.left[c.faceOf(t)] = uint8(q.Position.Left(1 << t))
	}
	c.faces = deck &^ q.Rules.Barred &^ q.Rules.Void.Tiles()
	c.perTile, c.others = 1/float64(max(1, q.Position.Left(deck))), 3*tuning.others
	c.turns, c.greed, c.costliest = (float64(q.Draws)+0.5)*tuning.pace, tuning.greed, len(scoringCost)-1
	if q.MayRiichi {
		c.greed = tuning.riichiGreed
	}
	if table, leads := q.Table.(guide.Table); leads && table.Guided() == guide.Seeks {
		c.costliest = 3
	}
	c.followAll(q.Rules, engine.Ready) // so that no wait is missed
	c.budget = max(c.budget, 1)
	c.listOptions()
	c.search()
	c.budget = max(c.budget, tuning.budget/10)
	c.searchForms()
	return c
}

func (c *coach) faceOf(t engine.Tile) engine.Tile {
	if t == engine.White {
		return c.Rules.WhiteFace()
	}
	return t
}

// Standing is the estimate for a 3n+1 hand as it is.
func (c *Coach) Standing() Estimate {
	var all tally
	for i := range c.targets {
		t := &c.targets[i]
		staying, calling := c.yield(&t.gap, t.closed, t.open)
		all.add(&t.gap, staying, calling)
	}
	return c.estimate(&all)
}

// Discards has the estimate for a 3n+2 hand less each tile. It is zero for a tile that every target needs.
func (c *Coach) Discards() (estimates [engine.Kinds]Estimate) {
	choices := c.choices(c.held.Kinds())
	for i := range c.targets {
		t := &c.targets[i]
		c.spread(choices, &t.gap, t.closed, t.open)
	}
	for i := range choices {
		estimates[c.real(choices[i].face)] = c.estimate(&choices[i].tally)
	}
	return estimates
}

// choice is a tile to throw, with the targets that do without it.
type choice struct {
	face engine.Tile
	tally
}

func (c *coach) choices(faces engine.TileSet) (choices []choice) {
	choices = make([]choice, faces.Len())
	for i, face := range faces.Slice() {
		choices[i].face = face
	}
	return choices
}

func (c *coach) spread(choices []choice, g *gap, closed, open worth) {
	staying, calling := c.yield(g, closed, open)
	for i := range choices {
		if g.spare.Has(choices[i].face) {
			choices[i].add(g, staying, calling)
		}
	}
}

// Call estimates a 3n+1 hand after it has called a tile into a set and thrown the best
// of the tiles allowed. After a kong it throws none, and neither does it if no target is left.
func (c *Coach) Call(tile engine.Tile, meld engine.Meld, allowed engine.TileSet) (then engine.TileSet, best Estimate) {
	laid, held := group{engine.Triplet, c.faceOf(tile)}, c.held
	tiles := meld.Tiles()
	if meld.Kind() == engine.CalledRun {
		laid = group{engine.Run, tiles[0]}
	}
	held[c.faceOf(tile)]++
	for _, t := range tiles {
		held[c.faceOf(t)]--
	}
	choices := c.choices(held.Kinds())
	var standing tally
	for i := range c.targets {
		t := &c.targets[i]
		at := slices.Index(t.groups[:t.count], laid)
		if at < 0 {
			continue
		}
		g, reachable := c.gapTo(t, held, at)
		if !reachable {
			continue
		}
		now, later := t.open, t.open
		if g.steps == 1 || c.callable(t, &t.gap) == 0 {
			now, _ = c.judge(t, &g, engine.SetOf(uint8(at)))
			later = now
		}
		c.spread(choices, &g, now, later)
		staying, calling := c.yield(&g, now, later)
		standing.add(&g, staying, calling)
	}
	if meld.Kind() == engine.CalledKong {
		return 0, c.estimate(&standing)
	}
	for i := range choices {
		if e := c.estimate(&choices[i].tally); e.Merit > best.Merit && allowed.Has(c.real(choices[i].face)) {
			then, best = engine.SetOf(c.real(choices[i].face)), e
		}
	}
	return then, best
}

// Gains reports whether a call's estimate is better than that of passing, by enough to lay a set down for.
// A kong need only do no harm, since it brings a draw.
func Gains(calling, passing Estimate, kong bool) bool {
	if kong {
		return calling.Merit*tuning.margin > passing.Merit && calling.Merit > 0
	}
	return calling.Merit > passing.Merit*tuning.margin
}
