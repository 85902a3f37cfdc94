package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/game"
)

// move is a discard, a call, or both.
type move struct {
	called, thrown engine.TileSet
	meld           engine.Meld
}

func throwing(d engine.Discard) move { return move{thrown: engine.SetOf(d.Tile)} }
func calling(c advice.Call) move     { return move{engine.SetOf(c.Tile), c.Then, c.Meld} }

func (m move) madeIn(g game.Game) game.Game {
	for _, t := range m.called.Slice() {
		_ = g.Take(t, m.meld) // the advice found it possible
	}
	for _, t := range m.thrown.Slice() {
		g.Discard(t)
	}
	return g
}

// sequel is the hand after a move that leaves it ready. Its scores tell which of the waits can win.
type sequel struct {
	move
	winning engine.TileSet
	left    int // copies of those
	// drawn and thrown are a score of each kind: one that wins, if any does.
	drawn, thrown *Scored
	sure          bool // some win does not depend on the other players' fan
}

// mostSequelWildcards bounds the work: with more, scoring every wait of every discard can take minutes.
const mostSequelWildcards = engine.Copies

// findSequels follows each discard, and each of the calls, that leaves the hand ready.
func (r *Report) findSequels(calls []advice.Call) (sequels []sequel) {
	if r.Game.Table() == nil || r.MissingSets > 0 || r.Position.Wildcards() > mostSequelWildcards {
		return nil
	}
	for _, d := range r.Discards {
		if d.Shanten == engine.Ready {
			sequels = append(sequels, throwing(d).follow(r.Game))
		}
	}
	for _, c := range calls {
		if c.Shanten == engine.Ready {
			sequels = append(sequels, calling(c).follow(r.Game))
		}
	}
	return sequels
}

func (m move) follow(before game.Game) sequel {
	s, g := sequel{move: m}, m.madeIn(before)
	p, _ := engine.NewPosition(g.Hand, g.Rules()) // a legal move was made
	_, waits := p.Improving()
	for _, wait := range waits.Slice() {
		s.score(&g, wait)
	}
	return s
}

func (s *sequel) score(g *game.Game, wait engine.Tile) {
	try := func(selfDraw bool, kept **Scored) bool {
		won := g.Completed(wait, selfDraw)
		scored := scoreOf(&won)
		if *kept == nil || scored.Wins() {
			*kept = scored
		}
		s.sure = s.sure || scored.Wins() && scored.LeastOwed() == 0
		return scored.Wins()
	}
	wins := try(true, &s.drawn)
	// One win on a discard is enough to know that there are some.
	if takesDiscards(g.Table()) && (!wins || s.thrown == nil || !s.thrown.Wins()) {
		wins = try(false, &s.thrown) || wins
	}
	if wins {
		s.winning = s.winning.With(wait)
		s.left += engine.Copies - g.Used(wait)
	}
}

// takesDiscards reports whether any hand may win on a discard at a table.
func takesDiscards(table score.Table) bool {
	local, ok := table.(*regional.Table)
	return !ok || local.TakesDiscard(false)
}

// after returns a move's sequel, if it has one with a wait that was scored.
func (r *Report) after(m move) *sequel {
	at := slices.IndexFunc(r.sequels, func(s sequel) bool { return s.move == m && s.drawn != nil })
	if at < 0 {
		return nil
	}
	return &r.sequels[at]
}
