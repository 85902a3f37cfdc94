package answer

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

// aim has a shanten only if that is exact.
func (a Answer) aim() value {
	d := a.Aim
	if d == nil {
		return absent
	}
	shanten := integer(int(d.Shanten))
	return object(members{
		{"item", itemID(a.Game.PinnedAim())},
		{"shanten", when(d.Reach == advice.Reachable, shanten)},
		{"accepts", a.accepts(d.Improving)},
		{"discards", list(d.Discards, func(d engine.Discard) value { return object(a.counts(d)) })},
		{"unreachable", ifTrue(d.Reach == advice.Unreachable)},
		{"shanten_at_least", when(d.Reach == advice.Unsettled, shanten)},
		{"unlisted", ifTrue(d.Unlisted)},
	})
}

func plan(p advice.Plan) value {
	return object(members{
		{"items", cmp.Or(list(p.Items, itemID), "[]")}, {"suit", ifSaid(p.Suit.String())},
		{"shanten", integer(int(p.Shanten))}, {"total", integer(p.Total)}, {"prospect", amount(p.Prospect)},
		{"keep", list(p.Keep.Tiles(), name)}, {"example", name(p.Example)},
		{"needs_self_draw", ifTrue(p.NeedsSelfDraw)}, {"needs_riichi", ifTrue(p.NeedsRiichi)}, {"survives_call", ifTrue(p.SurvivesCall)},
	})
}

func itemID(id score.ItemID) value { return quoted(string(id)) }

// prospect writes the coach's estimate, where the coach has made one.
func (a Answer) prospect(estimate float64) members {
	return members{{"prospect", when(a.Outlook().Coached, amount(estimate))}}
}
