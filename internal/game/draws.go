package game

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

// KeyDraws is the key of the player's own draws left.
const KeyDraws Key = "draws"

func getDraws(g *Game) string {
	if !g.Draws.Set {
		return ""
	}
	return strconv.Itoa(g.Draws.N)
}

func setDraws(g *Game, text string) (err error) {
	if g.Draws = (score.Setting{}); text != None && strings.TrimSpace(text) != "" {
		g.Draws.Set = true
		g.Draws.N, err = ParseNumber(text, advice.MaxDraws)
	}
	return err
}

// countDraws changes a number that the player has set. It falls at the draw and
// not at the discard, so that a hand keeps the chance that its discard promised.
func (g *Game) countDraws(change int) {
	if g.Draws.Set {
		g.Draws.N = min(max(g.Draws.N+change, 0), advice.MaxDraws)
	}
}

// DrawsLeft is the number of draws that the player has set, or else an
// estimate, which is at least 1: their share of the wall, less their discards.
func (g *Game) DrawsLeft() int {
	if g.Draws.Set {
		return g.Draws.N
	}
	// Most tables leave about seven stacks undrawn, and kongs take some more.
	const undrawn = 14
	seats := g.Preset.Seats()
	wall := engine.Copies*g.House.Deck.Tiles().Len() - seats*g.Holding() - undrawn
	turns := len(g.Discarded.Tiles())
	if g.Stage() == engine.Drawn {
		turns++
	}
	return max(1, (wall+seats-1)/seats-turns)
}

// Situation returns the game as a question for package advice. It asks for
// values and for every discard, and leaves the calls to whoever wants them.
func (g *Game) Situation() advice.Situation {
	facts := g.ScoringFacts()
	if g.Drawn == 0 {
		facts.Win = engine.Kinds // no tile is known to be the one drawn
	}
	var following *advice.Goal
	if g.Follows {
		following = new(g.Following)
	}
	return advice.Situation{
		Aim: g.PinnedAim(), Following: following,
		Hand: g.Hand, Rules: g.Rules(), Seen: g.OnTable(), Table: g.Table(), Facts: facts, Draws: g.DrawsLeft(),
		Values: true, Backward: true, Chows: g.Customs().Chows,
	}
}
