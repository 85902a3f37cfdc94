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
	case s.Panel.Kind == PanelCalls, r.WatchesDiscards() && !s.InArticle():
		r.WeighCalls()
	}
}

// follow notes the plan that was on the screen when the player moved, so that the next turn keeps to it.
func (s *Session) follow(next *game.Game) {
	shown := s.report
	if shown == nil || shown.Game != s.desk().Game || next.Hand == shown.Game.Hand || !next.UnderWay() {
		return
	}
	if plan := shown.LeadingPlan(); plan != nil {
		next.Following, next.Follows = plan.Goal(), true
	}
}

// Pin makes the advice steer toward one plan. With no goal it is free again.
type Pin struct{ Goal advice.Goal }

func (a Pin) apply(s *Session) {
	// An aim names no suit, so the goal is followed too.
	s.edit(func(g *game.Game) {
		g.Course = game.Course{Aim: a.Goal.Item, Following: a.Goal, Follows: a.Goal.Item != ""}
	})
}

// SetDraws changes the draws left by so many. With none, they are estimated again.
type SetDraws struct{ By int }

func (a SetDraws) apply(s *Session) {
	panel := s.Panel
	s.edit(func(g *game.Game) {
		draws := score.Setting{N: min(max(g.DrawsLeft()+a.By, 0), advice.MaxDraws), Set: true}
		if g.Draws = draws; a.By == 0 {
			g.Draws = score.Setting{}
		}
	})
	s.Panel = panel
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
