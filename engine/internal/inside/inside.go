// Package inside has what scoring and advice need of the engine and of each
// other, beyond the API that is promised to everyone.
package inside

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/hook"
)

// Position asks further questions of an [engine.Position].
type Position interface {
	// Held counts the concealed tiles that are t itself, wild or not.
	Held(t engine.Tile) int
	// Natural counts the concealed tiles that play a face and are no wildcards.
	Natural(face engine.Tile) int
	// HardReadings tells what a hand makes with every wildcard at its own face:
	// its forms, and whether some standard reading has no concealed run.
	HardReadings() (forms engine.Set[engine.Form], triplets bool)
	// NotableSplits yields about a thousand readings at most, for a complete hand
	// that has too many to walk: those that an [engine.Win] chooses from, and some of
	// each form within the kinds that valuable hands keep to. One may come twice.
	NotableSplits(yield func(engine.Split) bool)
	// FaceWaits returns the kinds that complete the faces of a split once one copy
	// of a face is taken out. No face is wild, every form that is on counts, and
	// so does a kind of which all four are held.
	FaceWaits(s *engine.Split, without engine.Tile) engine.TileSet
}

// Of returns a view of the position, not a copy.
func Of(p *engine.Position) Position { return hook.Position(p).(Position) }

// Trial is a hand whose concealed tiles are changed in place, for a search that
// asks the same few questions of thousands of neighbouring hands.
type Trial interface {
	// Hand returns the hand as it now is.
	Hand() engine.Hand
	// Wildcards counts its concealed jokers and tiles of a wild kind.
	Wildcards() int
	// Draw adds a tile or a joker to a 3n+1 hand, which must not hold all four.
	Draw(engine.Tile)
	// Discard takes a concealed tile from a 3n+2 hand, which must hold it.
	Discard(engine.Tile)
	// Improving is [engine.Position.Improving].
	Improving() (engine.Shanten, engine.TileSet)
	// Keeping returns those of the given discards from a 3n+2 hand that leave at most the given shanten.
	Keeping(most engine.Shanten, among engine.TileSet) engine.TileSet
}

// NewTrial returns a trial that starts from a copy of the position.
func NewTrial(p *engine.Position) Trial { return hook.Trial(p).(Trial) }

// Finder finds the readings of a hand that fit sketches.
type Finder interface {
	// Forms has every form in which the hand is complete, and maybe others.
	Forms() engine.Set[engine.Form]
	// Find visits every reading that fits the fields of a [Sketch], until visit
	// returns false. One may come twice.
	Find(form engine.Form, without engine.TileSet, noRuns bool, parts []engine.Part, wild *[engine.Kinds]uint8,
		visit func(engine.Split) bool)
}

// NewFinder returns a finder, which is valid while the position does not change.
func NewFinder(p *engine.Position) Finder { return hook.Finder(p).(Finder) }
