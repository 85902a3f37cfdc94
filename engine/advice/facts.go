package advice

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// settle turns the facts into those of a self-drawn win some turns from now,
// and drops a table that cannot score the hand.
func (s *Situation) settle(p *engine.Position) error {
	now := &s.Facts
	s.Facts = score.Facts{
		Win: now.Win, SelfDraw: true,
		Seat: now.Seat, Round: now.Round, Repeats: now.Repeats, Sticks: now.Sticks,
		Riichi: now.Riichi, DoubleRiichi: now.DoubleRiichi, Dora: now.Dora, Red: now.Red,
		Seen: now.Seen, Discarded: now.Discarded,
		Laid: now.Laid, LaidJokers: now.LaidJokers, Indicator: now.Indicator,
		Declared: now.Declared, DealtReady: now.DealtReady,
	}
	if !s.Facts.InRiichi(s.Table) {
		s.Facts.Riichi, s.Facts.DoubleRiichi = false, false
	}
	if !p.Whole() || s.Rules.Size == engine.AnySize {
		s.Table = nil
	}
	if s.Table == nil {
		s.Values = false
		return nil
	}
	return s.Table.Check(&s.Hand, &s.Facts)
}

func (s *Situation) knowsRiichi() bool {
	return s.Table != nil && slices.Contains(s.Table.Info().Facts, score.FactRiichi)
}

// judge scores a complete hand. One that the table refuses to score does not win.
func (s *Situation) judge(hand engine.Hand, facts *score.Facts) (value score.Value, wins bool) {
	if s.Table == nil {
		return value, true
	}
	best, err := score.Best(s.Table, hand, s.Rules, *facts)
	return best.Value, err == nil && best.Wins()
}
