package game

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Lays returns the tiles that are laid aside singly under the rules in force.
func (g *Game) Lays() engine.TileSet { return g.Preset.Lays(g.Rules()) }

// LaidTiles lists those that are, if the rule set lays any.
func (g *Game) LaidTiles() []engine.Tile {
	if !g.Uses(score.FactLaid) {
		return nil
	}
	return g.allLaid()
}

func (g *Game) allLaid() []engine.Tile {
	tiles := g.Laid.Tiles()
	for range g.LaidJokers {
		tiles = append(tiles, engine.Joker)
	}
	return tiles
}

// Lay sets a tile aside, from the hand if it is there.
func (g *Game) Lay(t engine.Tile) error {
	if !g.Lays().Has(t) {
		return &score.FactError{Fact: score.FactLaid, Conflict: score.NotLaid}
	}
	return g.try(func(g *Game) error {
		if hand := g.Hand.Without(t); hand != g.Hand {
			g.hold(hand)
		}
		g.addLaid(t)
		return g.checkCopies(t)
	})
}

func (g *Game) addLaid(t engine.Tile) {
	if t == engine.Joker {
		g.LaidJokers = min(g.LaidJokers+1, engine.MaxTiles)
	} else if t < engine.Kinds {
		g.Laid[t] = min(g.Laid[t]+1, engine.Copies+1) // too many is refused later
	}
}

// Unlay takes back a tile that was set aside.
func (g *Game) Unlay(t engine.Tile) {
	if takeOne(&g.Laid, t); t == engine.Joker && g.LaidJokers > 0 {
		g.LaidJokers--
	}
}

func setLaid(g *Game, text string) error {
	tiles, err := parseList(text)
	g.Laid, g.LaidJokers = Counts{}, 0
	for _, t := range tiles {
		if t.IsBonus() {
			return choices("1-9m, 1-9p, 1-9s, 1-7z, *, " + None) // flowers are part of the hand
		}
		g.addLaid(t)
	}
	return err
}
