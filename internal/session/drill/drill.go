// Package drill runs the practice screen: it deals puzzles, takes guesses and
// keeps the progress. It reads the rules of a game, and changes nothing of it.
package drill

import (
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
)

// Posed is a puzzle as it was put to the player.
type Posed struct {
	Round practice.Round // it has no puzzle if the rules allow none
	Level practice.Level // at which the puzzle was dealt
	Again bool           // it brings back a shape that was missed
	Copy  int            // which copy of the picked discard was tapped
	Sent  bool           // the puzzle came from a link, and so does not count
}

// Screen is the state of the practice screen.
type Screen struct {
	Posed
	Drill    practice.Drill
	Progress practice.Progress
	Trouble  Trouble

	store  Store  // nil if nothing is kept
	stored string // the record of progress, as it was last read or written
	dice   practice.Dice
	aside  [practice.Drills]Posed // the other drills'
}

// Track is the progress in the drill on the screen.
func (s *Screen) Track() *practice.Track { return &s.Progress[s.Drill] }

// Start turns to a drill under a table's rules. A puzzle that was left unanswered is still there.
func (s *Screen) Start(drill practice.Drill, table game.Game) {
	if drill != s.Drill {
		s.aside[s.Drill] = s.Posed
		s.Drill, s.Posed = drill, s.aside[drill]
	}
	r := &s.Round
	waiting := r.Puzzle != nil && !r.Checked && r.Drill() == drill && practice.Table(r.Game) == practice.Table(table)
	if !waiting {
		s.deal(table)
	}
}

func (s *Screen) deal(table game.Game) {
	s.follow()
	if s.dice == 0 {
		s.dice = practice.Dice(time.Now().UnixNano())
	}
	level, due := s.Track().Level(), s.Track().Due()
	puzzle := practice.Deal(table, s.Drill, level, due, &s.dice)
	s.Posed = Posed{Round: practice.Round{Puzzle: puzzle}, Level: level, Again: puzzle != nil && puzzle.HasAny(due)}
}

// Guess picks a tile of the puzzle, or unpicks it. nth says which of the copies held.
func (s *Screen) Guess(tile engine.Tile, nth int) {
	if !s.Round.Checked {
		s.Round.Pick(tile)
		s.Copy = nth
	}
}

// Check shows the answer, and counts the round once.
func (s *Screen) Check(givesUp bool) {
	r := &s.Round
	if r.Checked || !r.Picked() && !givesUp {
		return
	}
	r.Checked = true
	if givesUp {
		r.Picks, r.PlanPicks = 0, 0
	}
	if !s.Sent {
		s.change(func(t *practice.Track) { t.Count(r) })
	}
}

// Next follows a puzzle that has been answered.
func (s *Screen) Next(table game.Game) {
	if s.Round.Checked {
		s.deal(table)
	}
}

// SetLevel deals a puzzle of another level, and goes on from there.
func (s *Screen) SetLevel(level practice.Level, table game.Game) {
	if level <= practice.TopLevel {
		s.change(func(t *practice.Track) { t.SetLevel(level) })
		s.deal(table)
	}
}
