package game

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// KeyAgainst is the key of the opponents in riichi: "left:19m5z:3p,right" has
// for each their side, their discards and the tiles passed since.
const KeyAgainst Key = "against"

// Side is where an opponent sits, as the player sees it.
type Side uint8

// The sides, and their number.
const (
	Left Side = iota
	Across
	Right

	Sides
)

var sideIDs = []string{Left: "left", Across: "across", Right: "right"}

// String returns the side's id.
func (s Side) String() string { return sideIDs[s] }

// Threat is what is known of an opponent's riichi. The zero Threat is no riichi.
type Threat struct {
	Declared bool
	// River is their discards. They are among the tiles seen, and so are not counted again.
	River Counts
	// Passed is the tiles that anyone has thrown since.
	Passed Counts
}

// Furiten returns the kinds that the opponent cannot win on.
func (t *Threat) Furiten() engine.TileSet { return t.River.Kinds() | t.Passed.Kinds() }

// Opponents lists the sides that could be in riichi: none under rules that have no riichi.
func (g *Game) Opponents() []Side {
	switch {
	case !g.Uses(score.FactRiichi):
		return nil
	case g.Seats() < score.Seats && !g.Threats[Across].Declared:
		return []Side{Left, Right}
	}
	return []Side{Left, Across, Right}
}

// Threatening lists those that are.
func (g *Game) Threatening() []Side {
	return slices.DeleteFunc(g.Opponents(), func(side Side) bool { return !g.Threats[side].Declared })
}

// NoteRiver adds a tile to the discards of an opponent in riichi. A copy that
// was seen before the riichi, and is in nobody's discards yet, is taken to be this one.
func (g *Game) NoteRiver(side Side, t engine.Tile) error {
	if t >= engine.Kinds || !g.House.Deck.Tiles().Has(t) {
		return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
	}
	return g.try(func(g *Game) error {
		threat := &g.Threats[side]
		earlier := g.Seen[t] > g.inRivers(t)+threat.Passed[t]
		if !earlier && (g.Used(t) < engine.Copies || g.Seen[t] == g.inRivers(t)) {
			g.Seen[t]++
		}
		threat.Declared = true
		threat.River[t]++
		return g.checkCopies(t)
	})
}

// SeeThrown notes a tile that was thrown after the riichi. Any other tile seen may be
// an older discard or part of a set, and so says nothing about what is safe.
func (g *Game) SeeThrown(t engine.Tile) error {
	err := g.See(t)
	if err == nil && t < engine.Kinds {
		g.pass(t)
	}
	return err
}

// UnnoteRiver takes a tile out of an opponent's discards, and so off the table.
func (g *Game) UnnoteRiver(side Side, t engine.Tile) {
	if river := &g.Threats[side].River; t < engine.Kinds && river[t] > 0 {
		takeOne(river, t)
		takeOne(&g.Seen, t)
	}
}

// Unpass says that a kind was not thrown after an opponent's riichi. It stays on the table.
func (g *Game) Unpass(side Side, t engine.Tile) {
	if t < engine.Kinds {
		g.Threats[side].Passed[t] = 0
	}
}

func (g *Game) inRivers(t engine.Tile) (copies uint8) {
	for side := range g.Threats {
		copies += g.Threats[side].River[t]
	}
	return copies
}

// pass notes that a tile was thrown, and that nobody in riichi won on it.
func (g *Game) pass(t engine.Tile) {
	for side := range g.Threats {
		if threat := &g.Threats[side]; threat.Declared {
			threat.Passed[t] = min(threat.Passed[t]+1, engine.Copies)
		}
	}
}

// unpass takes that back.
func (g *Game) unpass(t engine.Tile) {
	for side := range g.Threats {
		takeOne(&g.Threats[side].Passed, t)
	}
}

// trimRivers keeps the rivers among the tiles seen once a copy has left the
// table. One that was called leaves its owner in furiten all the same.
func (g *Game) trimRivers(t engine.Tile, called bool) {
	for side := range g.Threats {
		if threat := &g.Threats[side]; t < engine.Kinds && threat.River[t] > 0 && g.inRivers(t) > g.Seen[t] {
			if threat.River[t]--; called {
				threat.Passed[t] = max(threat.Passed[t], 1)
			}
		}
	}
}

func getAgainst(g *Game) string {
	var threats []string
	for side, threat := range g.Threats {
		if threat.Declared {
			parts := []string{sideIDs[side], engine.FormatTiles(threat.River.Tiles()...), engine.FormatTiles(threat.Passed.Tiles()...)}
			threats = append(threats, strings.TrimRight(strings.Join(parts, ":"), ":"))
		}
	}
	if threats == nil {
		return None
	}
	return strings.Join(threats, ",")
}

func setAgainst(g *Game, text string) error {
	if g.Threats = [Sides]Threat{}; text == None {
		return nil
	}
	for one := range strings.SplitSeq(text, ",") {
		id, tiles, _ := strings.Cut(one, ":")
		river, passed, _ := strings.Cut(tiles, ":")
		var side Side
		if err := choose(&side, sideIDs, id); err != nil {
			return err
		}
		threat := &g.Threats[side]
		threat.Declared = true
		if err := threat.read(river, passed); err != nil {
			return err
		}
	}
	for t := range engine.Tile(engine.Kinds) {
		g.Seen[t] = max(g.Seen[t], g.inRivers(t))
	}
	return nil
}

func (t *Threat) read(river, passed string) (err error) {
	if t.River, err = parseCounts(river); err == nil {
		t.Passed, err = parseCounts(passed)
	}
	return err
}

// MayDeclareRiichi reports whether the rules have riichi, and the declared sets allow it.
func (g *Game) MayDeclareRiichi() bool {
	return g.Uses(score.FactRiichi) && g.Table().Check(&g.Hand, &score.Facts{Riichi: true}) == nil
}

// Dealt reports whether a whole hand is in, and nothing has been played.
func (g *Game) Dealt() bool {
	return g.Hand.Len() >= g.Holding() && !g.UnderWay() && g.Hand.MeldKinds() == 0
}
