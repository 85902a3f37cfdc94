package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
)

// tariff is the parts that a game picks, under a table's options.
type tariff struct {
	steps  []*games.Step
	picked [games.Parts]bool
	n      [games.Parts]int // each part's number, 0 if it is not picked
}

func (t *Table) pickTariff() {
	p := &t.tariff
	for i := range t.game.Tariff {
		if step := &t.game.Tariff[i]; t.applies(step.With, step.Unless) {
			p.steps, p.picked[step.Part], p.n[step.Part] = append(p.steps, step), true, step.N
		}
	}
	p.n[games.Base] = t.config.Base.Or(p.n[games.Base]) * one(t.picks(games.Base))
	p.n[games.Least] = t.config.Least.Or(p.n[games.Least]) * one(t.picks(games.Least))
}

func (t *Table) picks(part games.Part) bool { return t.tariff.picked[part] }

// debt is what one loser owes, on its way through the parts.
type debt struct {
	*Win
	loser          score.Seat
	points, extras int
}

// owedBy is what a loser owes, before limits that depend on the other losers.
func (t *Table) owedBy(loser score.Seat, w *Win) int {
	liable := w.SelfDraw || w.From.Has(loser)
	if !liable && !t.picks(games.EveryonePays) && !t.paysGold(w) {
		return 0
	}
	d := debt{Win: w, loser: loser, points: bounded(w.Total)}
	for _, step := range t.tariff.steps {
		if step.Part == games.Flat && w.Flat {
			break
		}
		if (!step.Big || w.Big) && (!step.Small || !w.Big) {
			d.points = bounded(t.apply(step, &d))
		}
	}
	return d.points + d.extras*one(liable || t.picks(games.EveryonePaysExtra))
}

func (t *Table) paysGold(w *Win) bool { return w.RobGold && t.picks(games.EveryonePaysGold) }

// apply returns the points after one part. Package games says what each means.
func (t *Table) apply(step *games.Step, d *debt) int {
	points, n, dealer := d.points, step.N, d.loser == score.East || d.Winner == score.East
	switch part := step.Part; {
	case part == games.Doubling, part == games.Tapering:
		return t.curve(points)
	case part == games.Extras:
		d.extras = max(0, min(d.Extras, points-1)) // a cap may have cut into them
		return points - d.extras
	case part == games.AllHard && d.AllHard:
		d.extras += t.Extra()
		return 2 * points
	case part == games.Base:
		return points + t.tariff.n[games.Base]
	case part == games.PerHit:
		return points + n*int(d.Hits)
	case part == games.SelfDrawAdds && d.SelfDraw, part == games.DealerAdds && dealer:
		return points + n
	case part == games.SelfDrawAtLeast && d.SelfDraw:
		return max(points, n)
	case part == games.SelfDrawPercent && d.SelfDraw, part == games.DiscarderPercent && d.From.Has(d.loser):
		return percent(points, n)
	case part == games.DealerTimes && dealer:
		if repeats := min(int(d.Repeats), len(step.OnRepeats)); repeats > 0 {
			n = step.OnRepeats[repeats-1]
		}
		return percent(points, 100*n)
	case part == games.DealerPerRepeat && dealer:
		return points + n*int(d.Repeats)
	case part == games.DealerPerUnit && dealer:
		return points + max(1, points/n)
	case part == games.Birds:
		return doubled(points, int(d.Birds[d.loser])+int(d.Birds[d.Winner]))
	case part == games.OwnFan:
		return doubled(points, int(d.OwnFan[d.loser]))
	case part == games.Stakes:
		return doubled(points, t.stakesBetween(d.loser, d.Winner, d.Staked))
	case part == games.Ceiling:
		return min(points, n)
	case part == games.CapCeiling && t.info.Cap > 0:
		return min(points, doubled(1, t.info.Cap))
	case part == games.DeclaredPayer && d.Declared.Has(d.loser) && (!d.Declared.Has(d.Winner) || t.picks(games.BothDeclared)):
		return points + one(t.info.Cap == 0 || points < t.info.Cap)
	case part == games.LiableDealerAdds && (d.Winner == score.East || d.loser == score.East && (d.SelfDraw || d.From.Has(score.East))):
		return points + n
	case part == games.OthersPercent && !d.SelfDraw && !d.AsDrawn && !d.From.Has(d.loser):
		return percent(points, n)
	case part == games.RobbedTimes && d.RobbedKong && !d.SelfDraw:
		return percent(points, 100*n)
	case part == games.Raises:
		return points + int(d.Raises[d.Winner]) + int(d.Raises[d.loser])
	case part == games.Horse && d.SelfDraw:
		return points + int(d.Horse)
	}
	return points
}

// curve turns a total into points.
func (t *Table) curve(total int) int {
	const taperFrom = 4
	switch over := total - taperFrom; {
	case t.picks(games.Tapering) && over > 0:
		return doubled((2+over%2)<<(taperFrom-1), over/2)
	case t.picks(games.Tapering), t.picks(games.Doubling):
		return doubled(1, total)
	}
	return total
}

// stakesBetween counts the doublings of a payment between two seats.
func (t *Table) stakesBetween(a, b score.Seat, staked engine.Set[score.Seat]) int {
	if !t.picks(games.Stakes) || a != score.East && b != score.East {
		return 0
	}
	return (staked & engine.SetOf(a, b)).Len()
}
