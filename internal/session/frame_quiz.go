package session

import (
	"strings"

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
func (s *Session) QuizSlips() (missed, wrong engine.TileSet) {
	return s.attempt().Slips(s.Report(), s.Author())
}

// QuizResult says how the reader's attempt ended.
func (s *Session) QuizResult() embed.Result { return s.attempt().Result(s.Report(), s.Author()) }

// Author returns what the writer has added, if the view is a quiz.
func (s *Session) Author() embed.Author {
	if s.Article() != ArticleQuiz {
		return embed.Author{}
	}
	return s.frame.author
}

// Write changes the writer's answer or explanation in the embed dialog.
type Write struct {
	Explanation bool
	Text        string
}

// Fill makes it an [Input].
func (a Write) Fill(typed string) Action { return Write{a.Explanation, typed} }

func (a Write) apply(s *Session) {
	if typed := strings.TrimSpace(a.Text); a.Explanation {
		s.frame.author.Explanation = typed
	} else {
		s.frame.author.Answer = typed
	}
}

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
