package report

import (
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text"
)

// Payments settles a win, if it is known who pays.
func (s *Scored) Payments() (score.Payments, bool) {
	if !s.Wins() || !s.Facts.SelfDraw && s.Facts.From == 0 {
		return score.Payments{}, false
	}
	return s.Table.Pay(&s.Score, &s.Facts), true
}

// WhoPays says it in words, or is "" for a hand that does not win.
func (s *Scored) WhoPays(v text.Voice) string {
	if !s.Wins() {
		return ""
	}
	facts := s.usualFacts()
	if wanting := s.fanWanting(v, facts); wanting != "" {
		return wanting // the amounts depend on that fan
	}
	usual := s.settlement(v, facts)
	if s.Facts.SelfDraw || s.Facts.From != 0 {
		return usual
	}
	// Of the players who may have thrown the tile, only the dealer can pay differently.
	if facts.From = engine.SetOf(score.East); facts.Seat != score.East && s.settlement(v, facts) != usual {
		return v.Sentences(usual, v.Say(text.IfDealerThrew, s.settlement(v, facts)))
	}
	return usual
}

// usualFacts names a discarder who does not deal, if one is needed and none is known.
func (s *Scored) usualFacts() score.Facts {
	facts := s.Facts
	switch {
	case facts.SelfDraw || facts.From != 0:
	case facts.Seat == score.South:
		facts.From = engine.SetOf(score.West)
	default:
		facts.From = engine.SetOf(score.South)
	}
	return facts
}

func (s *Scored) settlement(v text.Voice, facts score.Facts) string {
	paid := s.Table.Pay(&s.Score, &facts)
	var discarder, dealer, other, others, payers int
	for seat := range score.Seat(score.Seats) {
		switch owes := -paid[seat]; {
		case seat == facts.Seat || owes == 0:
			continue
		case facts.From.Has(seat):
			discarder = owes
		case seat == score.East:
			dealer = owes
		default:
			other, others = owes, others+1
		}
		payers++
	}
	if dealer == other && dealer > 0 {
		dealer, others = 0, others+1
	}
	var sentence string
	switch {
	case discarder > 0:
		if sentence = v.Count(text.DiscarderPays, discarder); dealer > 0 {
			sentence += v.Count(text.AndDealer, dealer)
		}
	case dealer > 0:
		sentence = v.Count(text.DealerPays, dealer)
	default:
		sentence, others = v.Count(text.EachPays, other), 0
	}
	if others > 0 {
		sentence += v.Count(text.AndOthers, others, strconv.Itoa(other))
	}
	if sentence = v.Say(text.Alone, sentence); payers == 1 && paid[facts.Seat] == discarder {
		return sentence
	}
	return v.Sentences(sentence, v.Count(text.YouCollect, paid[facts.Seat]))
}
