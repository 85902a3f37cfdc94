// Package game holds what a player tells the calculator: the hand, the rules
// and the tiles on the table. The page's links and the command's flags are two
// spellings of it, and both go through [Options].
package game

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// Counts has a number of copies for each kind.
type Counts = score.Counts

// Game is a comparable value. Its hand need not fit its rules: a change of
// rules never drops a tile.
type Game struct {
	Preset engine.Preset
	Name   string // what the table calls its rules, if anything
	// House is the preset with the table's changes. Its Wild has only the kinds
	// named directly; Rules adds the indicator's.
	House engine.Rules
	// Flips says that a tile is flipped in each deal to name the wild kind.
	// Displaced has the kinds that were wild before, and will be again without it.
	Flips     bool
	Displaced engine.TileSet
	Pointing  Pointing
	Indicator engine.TileSet // the flipped tile, or empty
	Scoring   Scoring
	// Shelved has the house value of each item that is turned off, for when it is turned on again.
	Shelved score.Values

	Play
}

// Play is the player's tiles in one deal.
type Play struct {
	Hand engine.Hand
	// Facts has the tiles on the table too. Its Win is not kept up; see [Game.ScoringFacts].
	score.Facts

	Drawn engine.TileSet // the tile that made the hand 3n+2, or empty
	// RedInSets has those of Red that are known to be in declared sets; see [Game.RedFives].
	RedInSets Reds
	// Noted has the kinds seen since the player's last move. A call takes its
	// tile from among them.
	Noted engine.TileSet
	Moved bool // the player has drawn or called; see [Game.UnderWay]
	// Draws is the player's own draws left, if they have said; see [Game.DrawsLeft].
	Draws score.Setting

	Seated bool // the seat was said, and is not just East by default
	// Found is what the hand found in its seat when it was moved there; see [Play.MoveTo].
	Found Found
	// Threats has the opponents in riichi; see [Game.Threatening].
	Threats [Sides]Threat
	Sitting
	Course
}

// New returns an empty game under a preset.
func New(preset engine.Preset) Game {
	flip := preset.Flip()
	_, book := tables.Rulebooks(preset)
	return Game{Preset: preset, House: preset.Rules(), Flips: flip.EveryDeal, Pointing: pointingOf(flip), Scoring: scoringBy(book, preset)}
}

// Rules returns the rules in force.
func (g *Game) Rules() engine.Rules {
	rules := g.House
	wild, barred := g.flipped()
	rules.Wild, rules.Barred = rules.Wild|wild, rules.Barred|barred
	return rules
}

// Customised reports whether the rules differ from the preset in more than what
// is chosen for each deal: the wild kind and the void suit.
func (g *Game) Customised() bool {
	preset := g.Preset.Rules()
	if preset.Wild == 0 || g.Flips {
		preset.Wild = g.House.Wild
	}
	preset.Void = g.House.Void
	return g.House != preset || g.Scoring != scoringBy(g.Scoring.Match.Book, g.Preset)
}

// Plain returns the game without its house rules. What belongs to this deal stays, and so does the rule book of its matches.
func (g *Game) Plain() Game {
	plain := New(g.Preset)
	plain.Scoring = scoringBy(g.Scoring.Match.Book, g.Preset)
	return g.Under(plain)
}

// Under returns this deal under another table's rules. Its flip and void suit
// go along if the rule set is the same.
func (g *Game) Under(table Game) Game {
	table.Play = g.Play
	if table.Preset != g.Preset {
		return table
	}
	if table.Customs().Void {
		table.House.Void = g.House.Void
	}
	for _, flipped := range g.Indicator.Slice() {
		_ = table.Flip(flipped) // if the table has no room for it, it asks again
	}
	return table
}

// UnderWay reports whether the hand is being played, not entered.
func (g *Game) UnderWay() bool { return g.Moved || g.Discarded != Counts{} }

// Holding is the number of tiles that a player holds between turns.
func (g *Game) Holding() int {
	if g.House.Size == engine.AnySize {
		return engine.Fourteen.Max() - 1
	}
	return g.House.Size.Max() - 1
}

// Stage tells what the hand's size calls for next.
func (g *Game) Stage() engine.Stage { return engine.Stage(g.Hand.Len() % 3) }

// MustDiscard reports whether the hand is full and has drawn, so that a tap on
// a held tile throws it. Tiles that do not fit the rules are only taken back.
func (g *Game) MustDiscard() bool {
	return g.Stage() == engine.Drawn && g.Hand.Len() > g.Holding() && g.Check() == nil
}

// Used counts the copies of a tile that are held, seen, discarded or flipped.
func (g *Game) Used(t engine.Tile) int {
	used := g.Hand.Count(t)
	if t < engine.Kinds {
		used += int(g.Seen[t] + g.Discarded[t])
		if g.Dora[t] > 0 && g.Uses(score.FactDora) {
			used += int(g.Dora[t])
		}
		if g.Ura[t] > 0 && g.InRiichi() {
			used += int(g.Ura[t])
		}
		if g.Laid[t] > 0 && g.Uses(score.FactLaid) {
			used += int(g.Laid[t])
		}
	}
	if g.Indicator.Has(t) {
		used++
	}
	return used
}

// OnTable lists every tile that is known and not held.
func (g *Game) OnTable() []engine.Tile {
	tiles := slices.Concat(g.Seen.Tiles(), g.Discarded.Tiles(), g.Indicator.Slice())
	if g.Uses(score.FactDora) {
		tiles = append(tiles, g.Dora.Tiles()...)
	}
	if g.InRiichi() { // without it, nobody turns the ura indicators over
		tiles = append(tiles, g.Ura.Tiles()...)
	}
	for _, t := range g.LaidTiles() {
		if g.House.Deck.Tiles().Has(t) { // others count as flowers
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// Noticed reports whether any tile was noted as seen or discarded.
func (g *Game) Noticed() bool { return g.Seen != Counts{} || g.Discarded != Counts{} }

// Check returns the reason why the tiles do not fit the rules, if there is one.
func (g *Game) Check() error {
	_, err := engine.NewPosition(g.Hand, g.Rules(), g.OnTable()...)
	return err
}

// Analyze asks the engine about the game, unless a fact is impossible.
func (g *Game) Analyze() (*engine.Analysis, error) {
	a, err := engine.Analyze(g.Hand, g.Rules(), g.OnTable()...)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(g.checkCopies(g.LaidTiles()...), g.checkFacts()); err != nil {
		return nil, err
	}
	return a, nil
}
