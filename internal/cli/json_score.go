package cli

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/report"
)

type worthJSON struct {
	Discard  *scoreJSON `json:"discard"`
	SelfDraw *scoreJSON `json:"self_draw"`
}

type scoreJSON struct {
	Wins      bool          `json:"wins"`
	Why       score.Why     `json:"why,omitempty"`
	Total     int           `json:"total"`
	Unit      score.Unit    `json:"unit"`
	Han       int           `json:"han,omitempty"`
	Fu        int           `json:"fu,omitempty"`
	Limit     string        `json:"limit,omitempty"`
	Items     []itemJSON    `json:"items,omitempty"`
	Win       engine.Tile   `json:"win"`
	Reading   readingJSON   `json:"reading"`
	AtLeast   bool          `json:"at_least,omitempty"`
	Payments  *paymentsJSON `json:"payments,omitempty"`
	LeastOwed int           `json:"least_owed,omitempty"`
	OwnFan    *paymentsJSON `json:"own_fan,omitempty"`
}

type itemJSON struct {
	ID    score.ItemID `json:"id"`
	Count int          `json:"count"`
	Value int          `json:"value"`
}

type paymentsJSON struct{ E, S, W, N int }

func newWorthJSON(r *report.Report, wait engine.Tile) *worthJSON {
	worth, scored := r.Worth(wait)
	if !scored {
		return nil
	}
	return &worthJSON{newScoreJSON(worth.Discard), newScoreJSON(worth.SelfDraw)}
}

func newScoreJSON(s *report.Scored) *scoreJSON {
	if s == nil {
		return nil
	}
	reading, _ := s.Reading()
	j := &scoreJSON{
		Wins: s.Wins(), Why: s.Why, Total: s.Total, Unit: s.Table.Info().Unit, Han: s.Han, Fu: s.Fu, Limit: s.Limit,
		Win: s.Facts.Win, Reading: newReadingJSON(reading), AtLeast: s.AtLeast, LeastOwed: s.LeastOwed(),
	}
	for _, item := range s.Items {
		j.Items = append(j.Items, itemJSON{item.ID, item.Count, item.Value})
	}
	if paid, known := s.Payments(); known {
		j.Payments = &paymentsJSON{paid[score.East], paid[score.South], paid[score.West], paid[score.North]}
		if fan := s.OwnFan(); j.LeastOwed > 0 {
			j.OwnFan = &paymentsJSON{int(fan[score.East]), int(fan[score.South]), int(fan[score.West]), int(fan[score.North])}
		}
	}
	return j
}
