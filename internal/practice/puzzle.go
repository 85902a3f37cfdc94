// Package practice deals puzzles under a table's rules, judges the answers, and
// keeps the player's progress. What wins is left to the engine. A puzzle of waits or
// discards is about shape: it asks for no fan and no yaku.
package practice

import (
	"errors"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// Drill is a kind of question.
type Drill uint8

// The drills.
const (
	Waits   Drill = iota // which tiles win?
	Discard              // which tile should go?
	Plan                 // what would you go for?

	// Drills is their number.
	Drills
)

// KeyPuzzle has the hand in a puzzle's link. It is not the key of a game's hand,
// so that nothing that reads games can give the answer away.
const KeyPuzzle game.Key = "puzzle"

// ErrNoQuestion says that a hand has nothing to ask about.
var ErrNoQuestion = errors.New("the hand is no puzzle")

// Puzzle is a hand of concealed tiles under its rules. Its size, and whether it is ready, tell the drill.
type Puzzle struct {
	Game game.Game
	// Answer has every wait that is asked for, or each of the equally good discards.
	Answer engine.TileSet
	// Given has the wild kinds that win. They do in any ready hand, so they are not asked for.
	Given engine.TileSet
	// Discards ranks those of a 3n+2 hand.
	Discards []engine.Discard
	// Plans has those to pick from, for a 3n+1 hand that is not ready. BestPlan is the place of the answer.
	Plans    []advice.Plan
	BestPlan uint8
}

// pose works out what there is to ask about a game.
func pose(g game.Game) (*Puzzle, error) {
	rules := g.Rules()
	position, err := engine.NewPosition(g.Hand, rules, g.Indicator.Slice()...)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{Game: g}
	if shanten, waits := position.Improving(); shanten == engine.Ready {
		p.Answer, p.Given = waits&^rules.Wild, waits&rules.Wild
	}
	if position.Stage() == engine.Drawn && !position.Complete() {
		p.Discards = position.Discards()
		for _, d := range p.Discards {
			if best := p.Discards[0]; d.Shanten == best.Shanten && d.Left >= best.Left && best.Left > 0 {
				p.Answer = p.Answer.With(d.Tile)
			}
		}
	}
	if p.Answer == 0 || g.Hand.MeldKinds() != 0 {
		return nil, ErrNoQuestion
	}
	return p, nil
}

// Read returns the puzzle that a link names. Any fault refuses it, since under
// other rules it would be another puzzle.
func Read(link game.Query) (*Puzzle, error) {
	asGame := game.Query{}
	for key, value := range link { // maps.Clone would link more of the runtime
		asGame[key] = value
	}
	asGame[game.KeyHand] = link[KeyPuzzle]
	g, err := asGame.Game()
	if err != nil {
		return nil, err
	}
	g.Play = game.Play{Hand: g.Hand}
	if _, err := g.Analyze(); err != nil {
		return nil, err
	}
	p, err := pose(g)
	if errors.Is(err, ErrNoQuestion) {
		return posePlan(g, linkedLead)
	}
	return p, err
}

// Link names the hand and the rules themselves, and so outlasts any change to the dealing.
func (p *Puzzle) Link() string {
	return string(KeyPuzzle) + strings.TrimPrefix(p.Game.Link(), string(game.KeyHand))
}

// Drill tells what the puzzle asks.
func (p *Puzzle) Drill() Drill {
	switch {
	case p.Plans != nil:
		return Plan
	case p.Discards != nil:
		return Discard
	}
	return Waits
}

// Choices returns the tiles to pick from: those held, or for waits their whole
// suits. If a wait lies outside those, it is the whole deck.
func (p *Puzzle) Choices() (choices engine.TileSet) {
	held, deck := p.Game.Hand.Concealed(), p.Game.House.Deck.Tiles()
	if p.Drill() == Plan {
		return 0
	}
	if p.Drill() == Discard {
		return engine.SetOf(held...)
	}
	rules := p.Game.Rules()
	for _, t := range held {
		if !rules.IsWild(t) {
			choices |= t.Suit().Tiles() & deck
		}
	}
	if p.Answer&^choices != 0 {
		return deck
	}
	return choices
}

// Ways returns the ways to split the hand, after its best discard if it has one to make.
func (p *Puzzle) Ways() []advice.Way {
	hand := p.Game.Hand
	if p.Drill() == Discard {
		if p.Discards[0].Shanten != engine.Ready {
			return nil
		}
		hand = hand.Without(p.Discards[0].Tile)
	}
	return advice.Ways(hand, p.Game.Rules())
}

// Shapes is a set of the shapes of waits.
type Shapes = engine.Set[score.Wait]

// shapes returns the named ones in which the hand waits for any of the given tiles.
func (p *Puzzle) shapes(waits engine.TileSet) (shapes Shapes) {
	for _, way := range p.Ways() {
		if way.Shape != score.SingleWait && way.Waits&waits != 0 {
			shapes |= 1 << way.Shape
		}
	}
	return shapes
}

// HasAny reports whether the hand waits in any of the shapes.
func (p *Puzzle) HasAny(shapes Shapes) bool { return shapes != 0 && p.shapes(anyTile)&shapes != 0 }

// anyTile stands for all of a hand's waits.
const anyTile = ^engine.TileSet(0)
