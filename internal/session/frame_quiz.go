package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
)

// Attempt is how far the reader has got with an article's quiz.
type Attempt struct {
	Picked   engine.TileSet
	Revealed bool // with tiles picked, they are marked too
}

// Attempt returns the reader's attempt at the game on the screen.
func (s *Session) Attempt() Attempt { return *s.attempt() }

func (s *Session) attempt() *Attempt {
	if f, g := &s.frame, s.Game(); f.quizzed != *g {
		f.quizzed, f.attempt = *g, Attempt{}
	}
	return &s.frame.attempt
}

// QuizOptions returns the tiles to pick from. They are whole suits, so as to
// give nothing away, and all of them unless only the one or two held can matter.
func (s *Session) QuizOptions() engine.TileSet {
	r, rules := s.Report(), s.Game().Rules()
	held := engine.SetOf(r.Game.Hand.Concealed()...)
	if r.Kind == report.Discarding {
		return held
	} else if r.Kind != report.Ready && r.Kind != report.Far {
		return 0
	}
	var suits engine.TileSet
	count, deck := 0, rules.Deck.Tiles()&^engine.Flowers.Tiles()|rules.Wild
	for suit := engine.Characters; suit <= engine.Honours; suit++ {
		if held&suit.Tiles() != 0 {
			suits, count = suits|suit.Tiles(), count+1
		}
	}
	if r.Kind == report.Far || count > 2 || rules.Wild != 0 || (held|r.Improving)&^suits != 0 {
		return deck
	}
	return deck & suits
}

// QuizSlips returns the tiles that the reader should have picked, and those that they should not have.
// A wild kind always helps, so it is not asked for. Any discard that is as good as the best is right.
func (s *Session) QuizSlips() (missed, wrong engine.TileSet) {
	r, picked := s.Report(), s.Attempt().Picked
	if r.Kind != report.Discarding {
		return r.Improving & s.QuizOptions() &^ picked &^ r.Game.Rules().Wild, picked &^ r.Improving
	}
	for _, d := range r.Advice {
		if asGoodAsBest(r, d) {
			picked = picked.Without(d.Tile)
		}
	}
	return 0, picked
}

// asGoodAsBest goes by the chances where they overrule the tile counts, as the answer does.
func asGoodAsBest(r *report.Report, d engine.Discard) bool {
	best := r.Best()
	if r.Steered() {
		return report.Percent(r.Odds(d.Tile).Chance) == report.Percent(r.Odds(best.Tile).Chance)
	}
	forced := r.Position.Useless()
	return d.Shanten == best.Shanten && d.Left == best.Left && forced.Has(d.Tile) == forced.Has(best.Tile)
}

// PickOption picks a tile in the quiz, or puts it back. Of discards there is only one.
type PickOption struct{ Tile engine.Tile }

func (a PickOption) apply(s *Session) {
	at := s.attempt()
	if at.Revealed || a.Tile > engine.Joker || !s.QuizOptions().Has(a.Tile) {
		return
	}
	tile := engine.SetOf(a.Tile)
	if at.Picked ^= tile; s.Report().Kind == report.Discarding {
		at.Picked &= tile
	}
}

// QuizStep ends an attempt, or starts another.
type QuizStep uint8

// The steps.
const (
	CheckQuiz QuizStep = iota // it needs a pick
	RevealQuiz
	RetryQuiz
)

func (a QuizStep) apply(s *Session) {
	s.Report().Finish() // a verdict must not change once it is given
	if at := s.attempt(); a == CheckQuiz {
		at.Revealed = at.Revealed || at.Picked != 0
	} else {
		*at = Attempt{Revealed: a == RevealQuiz}
	}
}
