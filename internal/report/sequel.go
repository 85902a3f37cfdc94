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
	game     *game.Game // nil until the work begins
	unscored []engine.Tile

	winning engine.TileSet
	left    int // copies of those
	// drawn and thrown are a score of each kind: one that wins, if any does.
	drawn, thrown *Scored
	sure          bool // some win does not depend on the other players' fan
}

// mostSequelWildcards bounds the work: with more, scoring every wait of every discard can take minutes.
const mostSequelWildcards = engine.Copies

// follow asks for the waits after a move to be scored, if it leaves the hand ready.
func (r *Report) follow(m move, shanten engine.Shanten) {
	scorable := r.Game.Table() != nil && r.MissingSets == 0 && r.Position.Wildcards() <= mostSequelWildcards
	if scorable && shanten == engine.Ready && r.sequelOf(m) == nil {
		r.sequels = append(r.sequels, sequel{move: m})
	}
}

func (r *Report) followDiscards() {
	if r.Kind == Discarding {
		for _, d := range r.Discards {
			r.follow(throwing(d), d.Shanten)
		}
	}
}

// following reports whether some sequel is still to be scored.
func (r *Report) following() bool { return r.followed < len(r.sequels) }

// sequelStep scores one more wait of the first sequel that is not done.
func (r *Report) sequelStep() {
	s := &r.sequels[r.followed]
	if s.game == nil {
		g := s.madeIn(r.Game)
		p, _ := engine.NewPosition(g.Hand, g.Rules()) // a legal move was made
		_, waits := p.Improving()
		s.game, s.unscored = &g, waits.Slice()
	}
	if len(s.unscored) == 0 {
		r.followed++
		return
	}
	s.score(s.unscored[0])
	s.unscored = s.unscored[1:]
}

func (s *sequel) score(wait engine.Tile) {
	try := func(selfDraw bool, kept **Scored) bool {
		won := s.game.Completed(wait, selfDraw)
		scored := scoreOf(&won)
		if *kept == nil || scored.Wins() {
			*kept = scored
		}
		s.sure = s.sure || scored.Wins() && scored.LeastOwed() == 0
		return scored.Wins()
	}
	wins := try(true, &s.drawn)
	// One win on a discard is enough to know that there are some.
	if takesDiscards(s.game.Table()) && (!wins || s.thrown == nil || !s.thrown.Wins()) {
		wins = try(false, &s.thrown) || wins
	}
	if wins {
		s.winning = s.winning.With(wait)
		s.left += engine.Copies - s.game.Used(wait)
	}
}

// takesDiscards reports whether any hand may win on a discard at a table.
func takesDiscards(table score.Table) bool {
	local, ok := table.(*regional.Table)
	return !ok || local.TakesDiscard(false)
}

func (r *Report) sequelOf(m move) *sequel {
	at := slices.IndexFunc(r.sequels, func(s sequel) bool { return s.move == m })
	if at < 0 {
		return nil
	}
	return &r.sequels[at]
}

// after returns a move's sequel once all work is done, so that the rows change together.
func (r *Report) after(m move) *sequel {
	if s := r.sequelOf(m); s != nil && !r.Busy() && s.drawn != nil {
		return s
	}
	return nil
}
