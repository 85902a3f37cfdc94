package report

import (
	"cmp"
	"slices"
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
	// Of the players who may have thrown the tile, only the dealer and one who has declared ready can pay differently.
	sentences, declared, dealer := []string{usual}, facts, facts
	declared.Declared |= facts.From
	if other := s.settlement(v, declared); other != usual {
		sentences = append(sentences, v.Say(text.IfDeclaredThrew, other))
	}
	if dealer.From = engine.SetOf(score.East); facts.Seat != score.East && s.settlement(v, dealer) != usual {
		sentences = append(sentences, v.Say(text.IfDealerThrew, s.settlement(v, dealer)))
	}
	return v.Sentences(sentences...)
}

// usualFacts names a discarder, if one is needed and none is known: one who does not
// deal and is not liable, and if possible has not declared ready.
func (s *Scored) usualFacts() score.Facts {
	facts := s.Facts
	if facts.SelfDraw || facts.From != 0 {
		return facts
	}
	others := (engine.Set[score.Seat](1)<<s.seats - 1).Without(score.East).Without(facts.Seat)
	facts.From = engine.SetOf(cmp.Or(others&^facts.Liable&^facts.Declared, others&^facts.Liable, others).Slice()[0])
	return facts
}

// bySeat names each payer, for payments that "the dealer" and "the others" cannot describe.
func bySeat(v text.Voice, paid score.Payments, winner score.Seat) string {
	var parts []string
	for seat, gain := range paid {
		if gain < 0 {
			parts = append(parts, v.Count(text.SeatPays, -gain, v.Seat(score.Seat(seat))))
		}
	}
	return v.Sentences(v.Say(text.Alone, v.List(parts)), v.Count(text.YouCollect, paid[winner]))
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
		case facts.Liable.Has(seat) && slices.Contains(s.Table.Info().Facts, score.FactLiable), others > 0 && owes != other:
			return bySeat(v, paid, facts.Seat)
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
