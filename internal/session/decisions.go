package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/play"
)

// SetRiichi declares riichi, or takes it back with all that rests on it.
type SetRiichi struct{ On bool }

func (a SetRiichi) apply(s *Session) {
	s.assert(score.FactRiichi, func(g *game.Game) error {
		if g.Riichi = a.On; !a.On {
			g.DoubleRiichi, g.Ippatsu = false, false
		}
		return nil
	})
}

// PassTiles gives three tiles away, which leaves room for the three that come back.
type PassTiles struct{ Pass advice.Pass }

func (a PassTiles) apply(s *Session) {
	s.edit(func(g *game.Game) {
		for _, t := range a.Pass {
			g.Remove(t)
		}
	})
}

// ShowSafety leaves any prompt for the panel of safe tiles.
type ShowSafety struct{}

func (ShowSafety) apply(s *Session) { s.Mode, s.Panel = ModeHand, Panel{Kind: PanelSafety} }

// MarkRiichi says that an opponent is in riichi, and asks for their discards.
type MarkRiichi struct{ Side game.Side }

func (a MarkRiichi) apply(s *Session) {
	s.edit(func(g *game.Game) { g.Threats[a.Side].Declared = true })
	Enter{play.RiverMode(a.Side)}.apply(s)
}

// UnmarkRiichi takes that back. Their discards stay among the tiles seen.
type UnmarkRiichi struct{ Side game.Side }

func (a UnmarkRiichi) apply(s *Session) {
	s.editThreats(func(g *game.Game) { g.Threats[a.Side] = game.Threat{} })
}

// UnnoteTile takes back one of an opponent's discards, or a tile passed since their riichi.
type UnnoteTile struct {
	Side   game.Side
	Tile   engine.Tile
	Passed bool
}

func (a UnnoteTile) apply(s *Session) {
	s.editThreats(func(g *game.Game) {
		if a.Passed {
			g.Unpass(a.Side, a.Tile)
		} else {
			g.UnnoteRiver(a.Side, a.Tile)
		}
	})
}

func (s *Session) editThreats(change func(*game.Game)) {
	s.edit(change)
	ShowSafety{}.apply(s)
}

// noting reports whether the keys note tiles on the table, which goes on after an Undo.
func (s *Session) noting() bool {
	side, river := s.Mode.River()
	return s.Mode == ModeSeen || s.Mode == ModeThrown && len(s.Game().Threatening()) > 0 || river && s.Game().Threats[side].Declared && s.Game().Uses(score.FactRiichi)
}
