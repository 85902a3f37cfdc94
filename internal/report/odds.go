package report

import (
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text"
)

// outlook is the chances of a hand, which are worked out after the rest of the answer.
type outlook struct {
	advice.Advice
	wanted, calls bool
	known         bool
}

// WeighCalls is Weigh, with the calls of a 3n+1 hand.
func (r *Report) WeighCalls() {
	if !r.outlook.calls {
		r.outlook = outlook{calls: true}
		r.Weigh()
	}
}

// Weigh asks for the chances of the hand, or of each discard.
func (r *Report) Weigh() {
	r.outlook.wanted = r.Kind == Far || r.Kind == Ready || r.Kind == Discarding
}

// Weighing reports whether chances were asked for and are not known yet.
func (r *Report) Weighing() bool { return r.outlook.wanted && !r.outlook.known }

// HasOdds reports whether chances were asked for, and the hand is near enough to ready to be given them.
func (r *Report) HasOdds() bool { return r.outlook.wanted && r.Shanten <= advice.MaxShanten }

// Outlook is what was found. It is zero until then.
func (r *Report) Outlook() *advice.Advice { return &r.outlook.Advice }

// Odds returns those of a discard.
func (r *Report) Odds(t engine.Tile) advice.Odds {
	for _, d := range r.outlook.Discards {
		if d.Tile == t {
			return d.Odds
		}
	}
	return advice.Odds{}
}

// Best is the discard to make: the coach's, or else the first by tile counts unless the chances visibly favour another.
func (r *Report) Best() engine.Discard { return r.outlook.Revise(r.Advice[0]) }

// Steered reports whether the best discard is not the first in the list.
func (r *Report) Steered() bool { return r.Kind == Discarding && r.Best().Tile != r.Advice[0].Tile }

// ByChance returns the discards with the best first and the rest by their chances.
// Until those are known it is the list as it stands.
func (r *Report) ByChance() []engine.Discard {
	if len(r.Advice) < 2 || !r.outlook.Exact && !r.outlook.Coached {
		return r.Advice
	}
	ranked := []engine.Discard{r.Best()}
	for _, d := range r.outlook.Discards {
		if d.Tile != ranked[0].Tile {
			ranked = append(ranked, d.Discard)
		}
	}
	return ranked
}

// Percent writes a chance. One that is not certain never reads as 0% or 100%.
func Percent(chance float64) string {
	switch {
	case chance == 0:
		return "0%"
	case chance < 0.0005:
		return "<0.1%"
	case chance >= 0.995 && chance < 1-1e-9:
		return ">99%"
	}
	return rounded(100*chance, 10) + "%"
}

// rounded writes a number with one decimal if it is under a limit, and otherwise whole.
func rounded(n float64, limit int) string {
	if tenths := int(10*n + 0.5); tenths < 10*limit {
		return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10)
	}
	return strconv.Itoa(int(n + 0.5))
}

// Expected gives the value of a hand if it wins, where totals vary and are the table's own.
func (r *Report) Expected(odds advice.Odds) string {
	if table := r.Game.Table(); odds.Value <= 0.05*odds.Chance || table == nil || table.Info().Fixed || r.Game.Customs().Suggested {
		return ""
	}
	return r.Voice.Say(text.OnAverage, rounded(odds.Value/odds.Chance, 100))
}

// column writes some odds as a figure and its caption: why it is nil, the value if it wins, or what it is a chance of.
func (r *Report) column(odds advice.Odds, valued bool) (figure, caption string) {
	switch {
	case !odds.Known:
		return "", ""
	case odds.Chance == 0 && odds.Why == score.NeedsCall:
		return "", r.Hindrance(odds.Why) // the chance is nil only by leaving calls out
	case odds.Chance == 0 && odds.Why != "":
		return Percent(0), r.Hindrance(odds.Why)
	case valued && r.Expected(odds) != "":
		return Percent(odds.Chance), r.Expected(odds)
	}
	return Percent(odds.Chance), r.Voice.Say(text.ToWin)
}

// Passing gives the odds of the hand as it stands, or is "".
func (r *Report) Passing() string {
	odds := r.outlook.Odds
	if !odds.Known || odds.Why == score.NeedsCall || r.Kind == Discarding {
		return ""
	}
	chance := r.Voice.Say(text.ChanceOf, Percent(odds.Chance))
	if expected := r.Expected(odds); expected != "" {
		chance = r.Voice.List([]string{chance, expected})
	}
	return r.Voice.Say(text.IfYouPass, chance)
}

// Hindrance says in a few words why a way cannot win.
func (r *Report) Hindrance(why score.Why) string {
	if why == score.BelowMinimum {
		info := r.Game.Table().Info()
		return r.Voice.Say(text.TooFewPoints, r.Voice.Amount(info.Minimum, info.Unit))
	}
	return r.Voice.Say(text.Whys[why])
}

// Detour says that no shortest way can win, or is "".
func (r *Report) Detour() string {
	o, v := &r.outlook, r.Voice
	switch {
	case o.Why == "" && o.Further && o.Chance > 0:
		return v.Sentences(v.Say(text.ShortWaysGone), v.Say(text.OneStepLonger))
	case o.Why == "":
		return ""
	case o.Why == score.NeedsCall, o.Why == score.NoChow:
		return v.Because(o.Why)
	case !o.Further:
		return v.Say(text.NoShortWay, r.Hindrance(o.Why)) // no longer way was looked for
	case o.Chance > 0:
		return v.Sentences(v.Say(text.NoShortWay, r.Hindrance(o.Why)), v.Say(text.OneStepLonger))
	}
	return v.Sentences(v.Say(text.NoShortWay, r.Hindrance(o.Why)), v.Say(text.NorALongerOne))
}

// ChanceBasis says what the chances mean, or why there are none.
func (r *Report) ChanceBasis() string {
	switch o := &r.outlook; {
	case !o.wanted:
		return ""
	case !o.known:
		return r.Voice.Say(text.Weighing)
	case !o.Exact && o.Coached:
		return ""
	case !o.Exact:
		return r.Voice.Say(text.OnlyCounts)
	}
	basis := r.Voice.Count(text.ChanceBasis, r.Game.DrawsLeft())
	if r.Kind == Discarding && Percent(r.outlook.Best().Chance) != Percent(r.outlook.Chance) {
		basis = r.Voice.Sentences(basis, r.Voice.Say(text.StepBackFlattered))
	}
	if r.Expected(r.outlook.Odds) == "" {
		return basis
	}
	return r.Voice.Sentences(basis, r.Voice.Say(text.ValueBasis, r.Voice.Unit(r.Game.Table().Info().Unit)))
}
