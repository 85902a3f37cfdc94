package answer

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/report"
)

// JSON writes the answer as one line, without the line break. Programs read it, so keys are only ever added.
func (a Answer) JSON() string {
	all := members{{"hand", when(a.Read, name(a.Game.Hand))}}
	switch {
	case a.Err != nil:
		return string(object(all, members{{"error", a.refusal()}}))
	case !a.Answered():
		return string(object(all))
	}
	all = append(all, members{
		{"shanten", integer(int(a.Shanten))},
		{"waits", list(a.Waits, a.wait)},
		{"accepts", when(a.Shanten > engine.Ready, a.accepts(a.Improving))},
		{"dead_waits", tiles(a.DeadWaits)},
		{"any_tile", ifTrue(a.AnyTile && a.Position.AnyTile(a.Winning()))},
	}...)
	return string(object(all, a.choices(), win(&a.Win), members{
		{"aim", a.aim()},
		{"plans", list(a.Outlook().Plans, plan)},
		{"score", a.scored(a.Score)},
		{"obstacles", list(a.Obstacles, a.obstacle)},
		{"missing_sets", ifNonzero(a.MissingSets)},
		{"unchecked", ifSaid(a.Unchecked())},
	}))
}

// codedError is an error that names its own code, as a [*score.FactError] does.
type codedError interface {
	error
	Code() string
}

func (a Answer) refusal() value {
	code, column := engine.BadRules.Code(), 0 // that of an option with no such value
	if refusal, ok := errors.AsType[*engine.Error](a.Err); ok {
		code, column = refusal.Reason.Code(), refusal.Column
	} else if coded, ok := errors.AsType[codedError](a.Err); ok {
		code = coded.Code()
	}
	return object(members{
		{"code", quoted(code)}, {"message", quoted(a.Voice.Error(a.Err))},
		{"line", ifNonzero(a.Line)}, {"column", ifNonzero(column)},
	})
}

func (a Answer) wait(w engine.Wait) value {
	scores := absent
	if worth, known := a.Worth(w.Tile); known {
		scores = object(members{{"discard", a.scored(worth.Discard)}, {"self_draw", a.scored(worth.SelfDraw)}})
	}
	return object(members{{"tile", name(w.Tile)}, {"left", integer(w.Left)}}, win(&w.Win), members{{"scores", scores}})
}

func (a Answer) accepts(kinds engine.TileSet) value {
	return list(a.Draws(kinds), func(d report.Draw) value {
		return object(members{{"tile", name(d.Tile)}, {"left", integer(d.Left)}})
	})
}

// choices lists the discards, as they are advised if they are, or else gives the odds of the hand as it stands.
func (a Answer) choices() members {
	advised := a.Outlook()
	if advised.Discards != nil {
		return members{{"discards", list(advised.Discards, a.discard)}}
	}
	counted := list(a.Discards, func(d engine.Discard) value { return a.discard(advice.Discard{Discard: d}) })
	return slices.Concat(members{{"discards", counted}}, a.prospect(advised.Prospect), a.odds(advised.Odds))
}

func (a Answer) discard(d advice.Discard) value {
	winning := absent
	if waits, known := a.WinningAfter(d.Discard); known {
		winning = object(members{{"left", integer(a.Position.Left(waits))}, {"tiles", tiles(waits)}})
	}
	return object(a.counts(d.Discard), members{{"winning", winning}}, a.prospect(d.Prospect), a.odds(d.Odds))
}

func (a Answer) counts(d engine.Discard) members {
	return members{{"tile", name(d.Tile)}, {"shanten", integer(int(d.Shanten))}, {"left", integer(d.Left)}, {"accepts", a.accepts(d.Improving)}}
}

func (a Answer) odds(o advice.Odds) members {
	if !o.Known {
		return nil
	}
	return members{
		{"chance", amount(o.Chance)}, {"value", when(a.Game.Table() != nil && a.MissingSets == 0, amount(o.Value))},
		{"further", ifTrue(o.Further)}, {"why", ifSaid(string(o.Why))},
	}
}

func (a Answer) obstacle(o engine.Obstacle) value {
	var rules []named
	for restriction := range o.Restrictions.All() {
		rules = append(rules, restriction)
	}
	for form := range o.FormsOff.All() {
		rules = append(rules, form)
	}
	return object(members{
		{"rules", list(rules, name)}, {"shanten", integer(int(o.Shanten))},
		{"waits", tiles(o.Waits)}, {"message", quoted(a.Obstacle(o))},
	})
}

func win(w *engine.Win) members {
	return members{
		{"forms", byNotability(w.Forms)}, {"patterns", byNotability(w.Patterns)},
		{"readings", list(w.Readings, reading)}, {"more_readings", ifTrue(w.MoreReadings)},
	}
}

func reading(r engine.Reading) value {
	return object(members{
		{"form", name(r.Form)}, {"patterns", byNotability(r.Patterns)},
		{"hard", boolean(r.Hard)}, {"groups", cmp.Or(list(r.Groups, group), null)},
	})
}

func group(g engine.Group) value {
	return object(members{{"kind", name(g.Kind)}, {"declared", boolean(g.Declared)}, {"tiles", list(g.Pieces, piece)}})
}

func piece(p engine.Piece) value {
	return object(members{{"tile", name(p.Tile)}, {"as", when(report.TakesFace(p), name(p.Face))}})
}

func (a Answer) scored(s *report.Scored) value {
	if s == nil {
		return absent
	}
	best, _ := s.Reading()
	fu, _ := s.FuAccount(a.Voice)
	paid, known := s.Payments()
	least, ownFan := s.LeastOwed(), s.OwnFan()
	return object(members{
		{"wins", boolean(s.Wins())}, {"why", ifSaid(string(s.Why))},
		{"total", integer(s.Total)}, {"unit", quoted(string(s.Table.Info().Unit))},
		{"han", ifNonzero(s.Han)}, {"fu", ifNonzero(s.Fu)}, {"limit", ifSaid(s.Limit)},
		{"items", list(s.Items, item)},
		{"win", name(s.Facts.Win)}, {"reading", reading(best)}, {"at_least", ifTrue(s.AtLeast)},
		{"payments", when(known, bySeat(paid[:a.Game.Seats()]))},
		{"fu_items", list(fu, fuItem)},
		{"least_owed", ifNonzero(least)}, {"own_fan", when(known && least > 0, bySeat(ownFan[:a.Game.Seats()]))},
	})
}

func item(e score.Earned) value {
	return object(members{{"id", quoted(string(e.ID))}, {"count", integer(e.Count)}, {"value", integer(e.Value)}})
}

func fuItem(f riichi.FuItem) value {
	return object(members{{"id", quoted(string(f.ID))}, {"value", integer(f.Value)}})
}

func bySeat[T int | uint8](amounts []T) value {
	seats := make(members, len(amounts))
	for seat, n := range amounts {
		seats[seat].key, seats[seat].value = score.Seat(seat).String(), integer(int(n))
	}
	return object(seats)
}

func tiles(kinds engine.TileSet) value { return list(kinds.Slice(), name) }

func byNotability[T interface {
	~uint8
	named
	Notability() int
}](set engine.Set[T]) value {
	sorted := set.Slice()
	slices.SortStableFunc(sorted, func(a, b T) int { return b.Notability() - a.Notability() })
	return list(sorted, name)
}
