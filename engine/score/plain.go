package score

import "github.com/tingpai/tingpai/engine"

// mostPlain bounds the readings that [Plain] compares.
const mostPlain = 300

// Plain scores the reading that a player would get without thinking, for
// comparison with [Best]: the least valuable one that wins, or if none does the
// least of all, each with its best place for the winning tile. The errors are Best's.
//
// It compares a few hundred readings at most. In a hand with more, a plainer
// one may be missed, and so may all those that win.
func Plain(table Table, hand engine.Hand, rules engine.Rules, facts Facts) (Score, error) {
	w := &walk{question: question{table, hand, rules, facts}}
	fourCopies := rules
	fourCopies.FifthCopy = rules.FifthCopy && !table.Info().FourCopies
	if err := w.start(&fourCopies); err != nil {
		return Score{}, err
	}
	complete := w.position.Complete()
	if !complete && fourCopies != rules && w.start(&rules) == nil {
		complete = w.position.Complete()
	}
	if !complete {
		return Score{}, ErrNoScore
	}
	if err := w.checkFacts(); err != nil {
		return Score{}, err
	}
	var least Score
	readings := 0
	for split := range w.position.Splits() {
		if !w.tryAlone(split) {
			continue
		}
		if readings++; readings == 1 || w.best.plainerThan(&least.Value) {
			least = w.withItems()
		}
		if readings == mostPlain {
			break
		}
	}
	if readings == 0 {
		return Score{}, ErrNoScore
	}
	return least, nil
}

// tryAlone makes one reading the walk's best, and reports whether it has a place for the winning tile.
func (w *walk) tryAlone(split engine.Split) bool {
	w.split, w.judged, w.items, w.overtaken = split, 0, w.items[:0], false
	w.try()
	return w.judged > 0
}

// withItems returns the score of the reading last tried alone, with its own list of items.
func (w *walk) withItems() Score {
	w.listItems()
	s := w.best
	s.Items = append(s.Items, w.items...)
	return s
}

func (v *Value) plainerThan(other *Value) bool {
	if v.Wins() != other.Wins() {
		return v.Wins()
	}
	return v.Rank < other.Rank
}
