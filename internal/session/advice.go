package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
)

// weigh asks for the chances that the screen has a place for.
func (s *Session) weigh(r *report.Report) {
	switch {
	case r.Unfinished():
	case r.Kind == report.Discarding:
		r.Weigh()
	case s.Panel.Kind == PanelCalls:
		r.WeighCalls()
	}
}

// Rank sorts the discards by their chances. That waits for a tap, so that no row moves under a finger.
type Rank struct{}

func (Rank) apply(s *Session) {
	r := s.Report()
	r.Advice = r.ByChance()
}

// SetDraws changes the draws left by so many. With none, they are estimated again.
type SetDraws struct{ By int }

func (a SetDraws) apply(s *Session) {
	panel, order := s.Panel, s.Report().Advice
	s.edit(func(g *game.Game) {
		draws := score.Setting{N: min(max(g.DrawsLeft()+a.By, 0), advice.MaxDraws), Set: true}
		if g.Draws = draws; a.By == 0 {
			g.Draws = score.Setting{}
		}
	})
	s.Panel, s.Report().Advice = panel, order
}

// TakeCall calls another player's discard, and then throws a tile if there is one to throw.
type TakeCall struct {
	Tile engine.Tile
	Meld engine.Meld
	Then engine.TileSet
}

func (a TakeCall) apply(s *Session) {
	s.turn(func(g *game.Game) error {
		err := g.Take(a.Tile, a.Meld)
		for _, t := range a.Then.Slice() {
			g.Discard(t)
		}
		return err
	})
}
