package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
)

// The 5 leaves the most waits, but only all triplets reaches 3 faan.
const shortOfFan = "556s33z%5B222m%5D%5B888p%5D%5B999m%5D&rules=hongkong&seat=S"

func (b *tab) leadsWith(listed, best string) *tab {
	b.t.Helper()
	if r := b.Report(); r.Advice[0].Tile != tile(listed) || r.Best().Tile != tile(best) {
		b.t.Errorf("the list leads with %s and the best is %s, want %s and %s", r.Advice[0].Tile, r.Best().Tile, listed, best)
	}
	return b
}

func (b *tab) weighed() *tab {
	b.Report().Finish()
	return b
}

func TestNoDiscardIsNamedUntilTheCoachHasSpoken(t *testing.T) {
	b := playing(t, shortOfFan)
	if got := b.Report().Headline().Words; got != "Choosing a discard…" {
		t.Errorf("the headline is %q before the advice is known", got)
	}
	if got := b.weighed().leadsWith("5s", "6s").Report().Headline().Words; got != "Discard 6 of Bamboo" {
		t.Errorf("the headline is %q", got)
	}
	if b.do(Show{Panel{Kind: PanelDiscards}}, SetDraws{By: -1}).Panel.Kind != PanelDiscards {
		t.Error("changing the draws shuts the list")
	}
}

const nearlyAFlush = "1289m9p2s35z%5B345m%5D%5B666m%5D&rules=hongkong"

func TestThePlanShownIsFollowed(t *testing.T) {
	b := playing(t, nearlyAFlush).weighed()
	want := advice.Goal{Item: "half-flush", Suit: engine.Characters}
	if g := b.do(Discard{tile("9p")}).reload().Game(); !g.Follows || g.Following != want {
		t.Errorf("after a discard the course is %+v, want %+v", g.Course, want)
	}
	if g := b.weighed().do(NextDeal{}).Game(); g.Course != (game.Course{}) {
		t.Errorf("the next deal has the course %+v", g.Course)
	}
}

func TestAPlanIsPinnedAndUnpinned(t *testing.T) {
	b := playing(t, nearlyAFlush).do(Pin{advice.Goal{Item: "full-flush", Suit: engine.Characters}}).reload().weighed()
	if plan := b.Report().LeadingPlan(); plan.Goal().Item != "full-flush" || !b.Report().Pinned(plan) {
		t.Errorf("the plan is %v", plan.Items)
	}
	if plan := b.do(Pin{}).shows(nearlyAFlush).weighed().Report().LeadingPlan(); plan.Goal().Item != "half-flush" {
		t.Errorf("unpinned, the plan is %v", plan.Items)
	}
}

func TestTheDrawsLeftCanBeSet(t *testing.T) {
	const hand = "123m567p2359s1155z&rules=family"
	b := playing(t, hand+"&draws=2").do(SetDraws{By: -1}, SetDraws{By: -1}, SetDraws{By: -1}).reload().shows(hand + "&draws=0")
	few := b.weighed().Report().Outlook().Chance
	if many := b.do(SetDraws{}).shows(hand).weighed().Report().Outlook().Chance; few != 0 || many <= 0 {
		t.Errorf("one tile from ready, the chance is %v with no draw and %v in a whole deal", few, many)
	}
}

func TestAnUnfinishedHandIsNotWeighed(t *testing.T) {
	if playing(t, "12359m").Report().Busy() || playing(t, "123m567p235s1155z").Report().Busy() {
		t.Error("chances are worked out where none is shown")
	}
}

func TestASuggestedCallIsOneMove(t *testing.T) {
	const before = "345789m456p99s15z&rules=family"
	run, _ := engine.NewMeld(engine.CalledRun, tile("3m"))
	// The hand holds the whole run, and still the 3 is another player's.
	playing(t, before).do(TakeCall{tile("3m"), run, engine.SetOf(engine.East)}).
		shows("3789m456p99s5z%5B345m%5D&rules=family&discarded=1z").do(Undo{}).shows(before)
	pung, _ := engine.NewMeld(engine.CalledTriplet, tile("9s"))
	playing(t, before).in(ModeSeen, "9s").do(TakeCall{tile("9s"), pung, engine.SetOf(engine.East)}).
		shows("345789m456p5z%5B999s%5D&rules=family&discarded=1z").
		do(TakeCall{tile("9s"), pung, engine.SetOf(engine.White)}).says("lacks the tiles").shows("345789m456p5z%5B999s%5D&rules=family&discarded=1z")
}
