package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session/embed"
)

// Attempt is how far the reader has got with an article's quiz.
type Attempt = embed.Attempt

// Attempt returns the reader's attempt at the game on the screen.
func (s *Session) Attempt() Attempt { return *s.attempt() }

func (s *Session) attempt() *Attempt {
	if f, g := &s.frame, s.Game(); f.quizzed != *g {
		f.quizzed, f.attempt = *g, Attempt{}
	}
	return &s.frame.attempt
}

// QuizOptions returns the tiles to pick from.
func (s *Session) QuizOptions() engine.TileSet { return embed.Options(s.Report()) }

// QuizSlips returns the tiles that the reader should have picked, and those that they should not have.
func (s *Session) QuizSlips() (missed, wrong engine.TileSet) { return s.attempt().Slips(s.Report()) }

// PickOption picks a tile in the quiz, or puts it back.
type PickOption struct{ Tile engine.Tile }

func (a PickOption) apply(s *Session) { s.attempt().Pick(s.Report(), a.Tile) }

// QuizStep ends an attempt, or starts another.
type QuizStep uint8

// The steps.
const (
	CheckQuiz QuizStep = iota // it needs a pick
	RevealQuiz
	RetryQuiz
)

func (a QuizStep) apply(s *Session) {
	if a == CheckQuiz {
		s.attempt().Check()
	} else {
		*s.attempt() = Attempt{Revealed: a == RevealQuiz}
	}
}
