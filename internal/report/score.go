package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// Scored is a complete hand with its score.
type Scored struct {
	score.Score
	Facts score.Facts
	Table score.Table
	// NeedsRiichi says that the hand does not win, but would with riichi.
	NeedsRiichi bool

	seats score.Seat
	hand  engine.Hand
	rules engine.Rules
	plain *score.Score // once it is asked for
}

// Worth is what a wait would score, on a discard and on a self-draw.
type Worth struct{ Discard, SelfDraw *Scored }

// Wins reports whether the wait wins in either way.
func (w Worth) Wins() bool { return w.Discard.Wins() || w.SelfDraw.Wins() }

func scoreOf(g *game.Game) *Scored {
	s := &Scored{Facts: g.ScoringFacts(), Table: g.Table(), seats: g.Seats(), hand: g.Hand, rules: g.Rules()}
	s.Score, _ = score.Best(s.Table, s.hand, s.rules, s.Facts) // the hand is whole and complete, and its facts were checked
	if declared := s.Facts; s.Why == score.NoYaku && g.Uses(score.FactRiichi) {
		declared.Riichi = true
		with, err := score.Best(s.Table, s.hand, s.rules, declared)
		s.NeedsRiichi = err == nil && with.Wins()
	}
	return s
}

// plainReading scores the wildcards as one would without thinking. It is nil for a hand that has none or does not win.
func (s *Scored) plainReading() *score.Score {
	if s.plain == nil && s.Wins() && slices.ContainsFunc(s.hand.Concealed(), s.rules.IsWild) {
		plain, _ := score.Plain(s.Table, s.hand, s.rules, s.Facts) // it was scored
		s.plain = &plain
	}
	return s.plain
}

// Scores reports whether the answer has scores, once the work is done.
func (r *Report) Scores() bool {
	return (r.Kind == Ready || r.Kind == Complete) && r.MissingSets == 0 && r.Game.Table() != nil
}

// Valued reports whether totals belong in the answer itself. They stay in the
// details where they never vary, or are only our suggestion.
func (r *Report) Valued() bool {
	return r.Scores() && !r.Game.Table().Info().Fixed && !r.Game.Customs().Suggested
}

// Pending reports whether there is scoring left to do. A page draws the waits meanwhile.
func (r *Report) Pending() bool {
	return r.Scores() && r.Score == nil && (r.Kind == Complete || len(r.worths) < len(r.Waits))
}

// findScores scores a complete hand, or else each wait.
func (r *Report) findScores() (hand *Scored, waits []Worth) {
	if r.Kind == Complete {
		return scoreOf(&r.Game), nil
	}
	for _, wait := range r.Waits {
		thrown, drawn := r.Game.Completed(wait.Tile, false), r.Game.Completed(wait.Tile, true)
		waits = append(waits, Worth{scoreOf(&thrown), scoreOf(&drawn)})
	}
	return nil, waits
}

// Worth returns the scores of a wait, once it has any.
func (r *Report) Worth(wait engine.Tile) (Worth, bool) {
	at := slices.IndexFunc(r.worths, func(w Worth) bool { return w.Discard.Facts.Win == wait })
	if at < 0 {
		return Worth{}, false
	}
	return r.worths[at], true
}

// Winning is the waits that can win. Until they are scored, it is all of them.
func (r *Report) Winning() engine.TileSet {
	winning := r.Improving
	for _, w := range r.worths {
		if !w.Wins() {
			winning = winning.Without(w.Discard.Facts.Win)
		}
	}
	return winning
}

// NeedsRiichi reports whether declaring riichi would let the hand, or some wait, win where it does not now.
func (r *Report) NeedsRiichi() bool {
	return r.Score != nil && r.Score.NeedsRiichi || slices.ContainsFunc(r.worths, func(w Worth) bool { return w.Discard.NeedsRiichi })
}

// Place is where a piece is in a reading.
type Place struct{ Group, Piece int }

// Nowhere is no place.
var Nowhere = Place{-1, -1}

// Find returns the first concealed piece of a reading that is one of the tiles.
func Find(r engine.Reading, tiles engine.TileSet) Place {
	for g, group := range r.Groups {
		for p, piece := range group.Pieces {
			if !group.Declared && tiles.Has(piece.Tile) {
				return Place{g, p}
			}
		}
	}
	return Nowhere
}

// Reading lays out the best reading, with the winning tile where it was scored.
func (s *Scored) Reading() (engine.Reading, Place) {
	r, group, piece := s.Score.Reading(s.hand, s.rules, s.Facts.Win)
	if group < 0 {
		return r, Find(r, engine.SetOf(s.Facts.Win))
	}
	return r, Place{group, piece}
}
