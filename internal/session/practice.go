package session

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/session/drill"
	"github.com/tingpai/tingpai/internal/text"
)

const keyLanded game.Key = "landed"

// Practice is the practice screen, and how it was reached.
type Practice struct {
	drill.Screen

	// landed says that a link opened the screen. It is then the history entry
	// itself and no sheet above one, or closing it would go back to the link.
	landed bool
}

// Practice returns what the practice screen shows.
func (s *Session) Practice() *drill.Screen { return &s.practice.Screen }

// puzzle returns the one on the screen, if any.
func (s *Session) puzzle() *practice.Puzzle {
	if sheet := s.Showing(); sheet != SheetPractice && sheet != SheetPuzzleLink {
		return nil
	}
	return s.practice.Round.Puzzle
}

func (s *Session) followProgress() { s.practice.Follow(s.storage.Store) }

// Practise opens the practice screen at a drill.
type Practise struct{ Drill practice.Drill }

func (a Practise) apply(s *Session) {
	open := s.Showing() == SheetPractice
	if !open {
		s.Sheet = SheetPractice
	}
	if a.Drill < practice.Drills && (!open || a.Drill != s.practice.Drill) {
		s.practice.Start(a.Drill, s.desk().Game)
	}
}

// Guess picks a tile of the puzzle, or unpicks it.
type Guess struct {
	Tile engine.Tile
	Copy int // among those held
}

func (a Guess) apply(s *Session) {
	if s.puzzle() != nil {
		s.practice.Guess(a.Tile, a.Copy)
	}
}

// GuessPlan picks one of the puzzle's plans.
type GuessPlan struct{ Place uint8 }

func (a GuessPlan) apply(s *Session) {
	if s.puzzle() != nil {
		s.practice.Round.PickPlan(a.Place)
	}
}

// CheckGuess shows the answer.
type CheckGuess struct{ GivesUp bool }

func (a CheckGuess) apply(s *Session) {
	if s.puzzle() != nil {
		s.practice.Check(a.GivesUp)
	}
}

// NextPuzzle follows one that has been answered.
type NextPuzzle struct{}

func (NextPuzzle) apply(s *Session) {
	if s.puzzle() != nil {
		s.practice.Next(s.desk().Game)
	}
}

// SetLevel goes on from another level.
type SetLevel struct{ Level practice.Level }

func (a SetLevel) apply(s *Session) {
	if s.puzzle() != nil {
		s.practice.SetLevel(a.Level, s.desk().Game)
	}
}

func (s *Session) visitPuzzle(link game.Query) {
	v := s.Voice()
	err := s.practice.Visit(link, s.desk().Game)
	switch {
	case errors.Is(err, practice.ErrNoQuestion):
		s.Problem = Problem{v.Say(text.BrokenPuzzle, v.Say(text.NoQuestion)), true}
	case err != nil:
		s.Problem = Problem{v.Say(text.BrokenPuzzle, v.Error(err)), true}
	default:
		s.practice.landed = true
	}
}

// roundPairs writes the round on the screen for the tab's state.
func (s *Session) roundPairs() string {
	switch {
	case s.puzzle() == nil:
		return ""
	case s.practice.landed:
		return s.practice.Pairs() + pair(keyLanded, game.On)
	}
	return s.practice.Pairs()
}

// resumeRound returns to what roundPairs wrote. Like any sheet, the screen stays shut on Forward.
func (s *Session) resumeRound(head game.Query, reloaded bool) {
	landed := head.Has(keyLanded)
	if !reloaded && !landed {
		return
	}
	resumed := s.practice.Resume(head, reloaded)
	s.practice.landed = resumed && landed
	if resumed && !landed {
		s.Sheet = SheetPractice
	}
}
