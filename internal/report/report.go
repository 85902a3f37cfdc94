// Package report works out what there is to say about a game, once, for the
// page, the prose and the JSON. Sentences are put together on demand.
package report

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// Kind is the sort of answer that a game has.
type Kind uint8

// The kinds.
const (
	Misfit     Kind = iota // the tiles do not fit the rules
	Entering               // 3n tiles
	Far                    // 3n+1 tiles, not ready
	Ready                  // 3n+1 tiles
	Discarding             // 3n+2 tiles, not complete
	Complete
)

// Report is the answer for one game in one voice.
type Report struct {
	Game  game.Game
	Voice text.Voice
	Kind  Kind
	// Err is the reason for a Misfit, which has no analysis.
	Err error
	*engine.Analysis
	// Advice has the discards in the order in which a player should consider them.
	Advice []engine.Discard
	// Score is that of a complete hand, once it is known; see [Report.Pending].
	Score   *Scored
	worths  []Worth // in the order of Waits
	ways    []advice.Way
	outlook outlook
	sequels []sequel
}

// New answers a game.
func New(g game.Game, voice text.Voice) *Report {
	r := &Report{Game: g, Voice: voice}
	r.Analysis, r.Err = g.Analyze()
	switch {
	case r.Err != nil:
		r.Kind = Misfit
	case r.Position.Stage() == engine.Entering:
		r.Kind = Entering
	case r.Shanten == engine.Complete:
		r.Kind = Complete
	case r.Position.Stage() == engine.Drawn:
		r.Kind, r.Advice = Discarding, r.advise()
	case r.Shanten == engine.Ready:
		r.Kind = Ready
	default:
		r.Kind = Far
	}
	return r
}

// Answered reports whether the game has a shanten.
func (r *Report) Answered() bool { return r.Kind > Entering }

// Unfinished reports whether the player is probably still entering the hand.
// Its answer then holds only if the missing sets are laid down.
func (r *Report) Unfinished() bool {
	g := &r.Game
	return r.Kind != Misfit && g.House.Size != engine.AnySize && g.Hand.Len() < g.Holding() && (r.Kind == Entering || !g.UnderWay())
}

// Draw is a tile and its copies left.
type Draw struct {
	Tile engine.Tile
	Left int
}

// Draws counts the copies left of each kind.
func (r *Report) Draws(kinds engine.TileSet) []Draw {
	draws := make([]Draw, 0, kinds.Len())
	for _, t := range kinds.Slice() {
		draws = append(draws, Draw{t, r.Position.Left(engine.SetOf(t))})
	}
	return draws
}

// WaitDraws lists the waits as the headline names them, the wild kinds last.
func (r *Report) WaitDraws() []Draw {
	wild := r.Game.Rules().Wild
	return append(r.Draws(r.Improving&^wild), r.Draws(r.Improving&wild)...)
}

// Wait finds the wait for a tile, or is nil.
func (r *Report) Wait(t engine.Tile) *engine.Wait {
	for i := 0; r.Kind == Ready && i < len(r.Waits); i++ {
		if r.Waits[i].Tile == t {
			return &r.Waits[i]
		}
	}
	return nil
}

// CanClaim reports whether another player's tile could be the wait: one is
// left, or one lies on the table and may have just been thrown.
func (r *Report) CanClaim(w *engine.Wait) bool { return w.Left > 0 || r.Game.Seen[w.Tile] > 0 }
