// Package coach finds the legal wins that a hand can steer toward, and weighs discards and calls across them.
//
// It lists complete hands near the present one, has the table score each, and adds up the chance
// of collecting those that may win. A tile that serves many of them is worth keeping.
package coach

import (
	"math"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
)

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
	turns   float64
	greed   float64
	orders  [mostLacked + 1]float64 // in how many orders so many tiles can come, less those that the hand has no room for
	reach   [mostLacked + 1]float64 // makes the chances of targets that lack so many tiles comparable

	budget, slack, costliest int
	options                  []option
	met                      map[uint64]*target
	heaviest                 float64 // of the targets that can win
	targets                  []*target
	// ways has the targets again, by the shape or the form that they have.
	ways      [][]*target
	utilities map[int]float64
	quickest  quickest
}

// New searches for a hand's targets. The hand has 3n+1 or 3n+2 tiles, and at most 17.
func New(q Question) *Coach {
	c := &Coach{coach{Question: q, bare: q.Hand, budget: searchBudget, slack: searchBudget / 3, met: map[uint64]*target{}, utilities: map[int]float64{}}}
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
	c.perTile = 1 / float64(max(1, q.Position.Left(deck)))
	c.turns, c.greed, c.costliest = (float64(q.Draws)+0.5)*pace, usualGreed, len(scoringCost)-1
	if q.MayRiichi {
		c.greed = riichiGreed
	}
	if table, leads := q.Table.(guide.Table); leads && table.Guided() == guide.Seeks {
		c.costliest = 3
	}
	c.orders[1], c.reach[1] = 1, 1
	for steps := 2; steps <= mostLacked; steps++ {
		c.orders[steps] = c.orders[steps-1] * float64(steps) * roomPerStep
		c.reach[steps] = c.reach[steps-1] * weightTurns
	}
	c.newWay()
	c.followAll(q.Rules, engine.Ready) // so that no wait is missed
	c.budget = max(c.budget, 1)
	c.listOptions()
	c.search()
	c.budget = max(c.budget, searchBudget/10)
	c.searchForms()
	return c
}

func (c *coach) faceOf(t engine.Tile) engine.Tile {
	if t == engine.White {
		return c.Rules.WhiteFace()
	}
	return t
}

// readyWay has every wait, whatever its shape.
const readyWay = 0

func (c *coach) newWay() int {
	c.ways = append(c.ways, nil)
	return len(c.ways) - 1
}

func (c *coach) join(way int, t *target) {
	c.ways[way] = append(c.ways[way], t)
	t.ways++
}

// noDiscard stands for the choice of a hand that throws no tile.
const noDiscard engine.Tile = engine.Kinds

// Standing is the estimate for a 3n+1 hand as it is.
func (c *Coach) Standing() Estimate {
	return c.estimates(c.shares(), engine.SetOf(noDiscard))[noDiscard]
}

// Discards has the estimate for a 3n+2 hand less each tile. It is zero for a tile that every target needs.
func (c *Coach) Discards() (byTile [engine.Kinds]Estimate) {
	byFace := c.estimates(c.shares(), c.held.Kinds())
	for face := range c.held.Kinds().All() {
		byTile[c.real(face)] = byFace[face]
	}
	return byTile
}

func (c *coach) shares() []share {
	shares := make([]share, len(c.targets))
	for i, t := range c.targets {
		shares[i] = c.shareOf(t, &t.gap, t.closed, t.open)
	}
	return shares
}

// Passing is the estimate for a 3n+1 hand that lets a thrown tile go by.
func (c *Coach) Passing(tile engine.Tile) Estimate {
	defer c.withoutOne(tile)()
	shares := c.shares()
	for i, t := range c.targets {
		if t.count == 0 || !slices.ContainsFunc(t.gap.lacked[:t.gap.count], func(l lack) bool { return l.face == c.faceOf(tile) }) {
			continue
		}
		shares[i] = share{}
		if g, reachable := c.gapTo(t, c.held, -1); reachable {
			shares[i] = c.shareOf(t, &g, t.closed, t.open)
		}
	}
	return c.estimates(shares, engine.SetOf(noDiscard))[noDiscard]
}

// withoutOne takes a copy out of those that are left, and returns the function that puts it back.
func (c *coach) withoutOne(tile engine.Tile) func() {
	left := c.left
	c.left[c.faceOf(tile)] = max(c.left[c.faceOf(tile)], 1) - 1
	return func() { c.left = left }
}

// Call estimates a 3n+1 hand after it has called a tile into a set and thrown the best
// of the tiles allowed. After a kong it throws none, and neither does it if no target is left.
func (c *Coach) Call(tile engine.Tile, meld engine.Meld, allowed engine.TileSet) (then engine.TileSet, best Estimate) {
	defer c.withoutOne(tile)()
	laid, held, tiles := group{engine.Triplet, c.faceOf(tile)}, c.held, meld.Tiles()
	if meld.Kind() == engine.CalledRun {
		laid = group{engine.Run, tiles[0]}
	}
	held[c.faceOf(tile)]++
	for _, t := range tiles {
		held[c.faceOf(t)]--
	}
	shares := make([]share, len(c.targets))
	for i, t := range c.targets {
		at := slices.Index(t.groups[:t.count], laid)
		if at < 0 {
			continue
		}
		g, reachable := c.gapTo(t, held, at)
		if !reachable {
			continue
		}
		value := t.open
		if g.steps == 1 || c.callable(t, &t.gap) == 0 {
			value, _ = c.judge(t, &g, engine.SetOf(uint8(at)))
		}
		shares[i] = c.shareOf(t, &g, value, value)
	}
	if meld.Kind() == engine.CalledKong {
		defer func(turns float64) { c.turns = turns }(c.turns)
		c.turns += pace // the replacement tile
		return 0, c.estimates(shares, engine.SetOf(noDiscard))[noDiscard]
	}
	for face, e := range c.estimates(shares, held.Kinds()) {
		if tile := c.real(engine.Tile(face)); e.Merit > best.Merit && allowed.Has(tile) {
			then, best = engine.SetOf(tile), e
		}
	}
	return then, best
}

// Chance is the estimate as a share of deals. The coach's own figure ranks choices well, but far from
// ready it misses most of the ways to win, and the simulation shows by how much.
func (c *Coach) Chance(e Estimate) float64 {
	return min(math.Pow(e.Prospect, 1/(1+missedPerStep*float64(c.fewestSteps()-1))), 0.99)
}

// fewestSteps is what the nearest target that can win lacks.
func (c *coach) fewestSteps() int {
	nearest := mostLacked
	for _, t := range c.targets {
		if t.wins() {
			nearest = min(nearest, t.gap.steps)
		}
	}
	return nearest
}

// Gains reports whether a call's estimate is better than that of passing, by enough to lay a set down for.
// A kong need only do no harm, since it brings a draw.
func Gains(calling, passing Estimate, kong bool) bool {
	if kong {
		return calling.Merit > kongMargin*passing.Merit && calling.Merit > 0
	}
	// A likely win is not given up for a dearer one that is far off.
	sure := calling.Prospect > max(0.5, sureMargin*passing.Prospect)
	return sure || calling.Merit > passing.Merit*callMargin
}
