package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/text"
)

// OwnFan gives the fan of their own that each loser needs for the win to stand.
// Without a discarder in the facts, it is one who does not deal.
func (s *Scored) OwnFan() [score.Seats]uint8 { return s.ownFan(s.usualFacts()) }

func (s *Scored) ownFan(facts score.Facts) (needed [score.Seats]uint8) {
	if table, ok := s.Table.(*regional.Table); ok && s.Wins() {
		needed = table.OwnFanNeeded(table.WinOf(&s.Score, &facts))
	}
	return needed
}

// LeastOwed is what each loser must owe, if the hand alone does not bring them to it. Otherwise it is 0.
func (s *Scored) LeastOwed() int {
	table, ok := s.Table.(*regional.Table)
	if !ok {
		return 0
	}
	if least, has := table.Least(); has && s.OwnFan() != [score.Seats]uint8{} {
		return least
	}
	return 0
}

// fanWanting says whose own fan a win still needs, or is "".
func (s *Scored) fanWanting(v text.Voice, facts score.Facts) string {
	var parts []string
	for seat, fan := range s.ownFan(facts) {
		who := text.OthersNeed
		if facts.From.Has(score.Seat(seat)) {
			who = text.DiscarderNeeds
		} else if score.Seat(seat) == score.East {
			who = text.DealerNeeds
		}
		if part := v.Count(who, int(fan)); fan > 0 && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	if parts == nil {
		return ""
	}
	return v.Count(text.OwnFanNeeded, s.LeastOwed(), v.List(parts))
}

// leastInDoubt is what each loser must owe, if some wait wins only with their own fan. Otherwise it is 0.
func (r *Report) leastInDoubt() (least int) {
	for _, w := range r.worths {
		least = max(least, w.Discard.LeastOwed(), w.SelfDraw.LeastOwed())
	}
	return least
}
