package practice

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

const (
	// A dealt hand's best plan is so many times as likely to win as any other. A link's
	// need only have the lesser lead, so that it outlasts small changes to the coach.
	dealtLead, linkedLead = 2, 1.25
	// planTries bounds the wait, since each asks the coach. A few are usually enough.
	planTries   = 40
	mostOffered = 3
)

// posePlan asks what to go for, if a hand that is not ready has a named plan with the given lead.
func posePlan(g game.Game, lead float64) (*Puzzle, error) {
	s := g.Situation()
	s.Aim, s.Following = "", nil
	position, err := engine.NewPosition(s.Hand, s.Rules)
	if err != nil || s.Table == nil || position.Shanten() <= engine.Ready || g.Hand.MeldKinds() != 0 {
		return nil, ErrNoQuestion
	}
	plans, err := advice.Plans(s)
	if err != nil || len(plans) == 0 || plans[0].Items == nil {
		return nil, ErrNoQuestion
	}
	best, offered := plans[0], plans[:1:1]
	for _, rival := range plans[1:] {
		// A plan that takes in the best one, or is a part of it, would be no wrong answer.
		takesIn := rival.Items == nil && rival.Prospect >= best.Prospect
		if takesIn || slices.Contains(best.Items[1:], rival.Goal().Item) {
			continue
		}
		if best.Prospect < lead*rival.Prospect {
			return nil, ErrNoQuestion
		}
		if len(offered) < mostOffered && rival.Items != nil && !slices.Contains(rival.Items[1:], best.Items[0]) {
			offered = append(offered, rival)
		}
	}
	if len(offered) < 2 {
		return nil, ErrNoQuestion
	}
	// The order must not give the answer away, and must be the same after a reload.
	dice := Dice(engine.SetOf(g.Hand.Concealed()...))
	at := dice.roll(len(offered))
	offered[0], offered[at] = offered[at], offered[0]
	return &Puzzle{Game: g, Plans: offered, BestPlan: uint8(at)}, nil
}

// dealPlan spoils finished hands until one has a clear plan. The higher the level, the less of it is left.
func (d *dealer) dealPlan(level Level) *Puzzle {
	g := d.game
	// Where any shape may win, the quickest hand is nearly always best.
	if table := g.Table(); table == nil || table.Info().Minimum == 0 && !g.Uses(score.FactRiichi) || d.usable() == 0 {
		return nil
	}
	d.tiles = g.Holding()
	for try := range planTries {
		g.Hand = d.themed()
		for range max(3, 4+int(level)/2-try/3) { // a hand that is spoilt less is likelier to do
			g.Hand = d.lessOne(g.Hand)
		}
		for try := 0; g.Hand.Len() < d.tiles && try < tries; try++ {
			g.Hand, _ = g.Hand.With(d.pick(d.usable())) // a fifth copy is refused
		}
		if p, err := posePlan(g, dealtLead); err == nil {
			return p
		}
	}
	return nil
}

// themed builds a finished hand of a kind that tables pay for: one suit, triplets, or runs in step.
func (d *dealer) themed() (hand engine.Hand) {
	usable := d.usable()
	add := func(tiles ...engine.Tile) {
		grown, err := engine.NewHand(append(hand.Concealed(), tiles...)...)
		if err == nil && engine.SetOf(tiles...)&^usable == 0 {
			hand = grown
		}
	}
	switch d.roll(4) {
	case 0, 1:
		d.suits = 1
		return d.complete(cmp.Or((d.pool()|engine.Honours.Tiles())&usable, usable))
	case 2:
		step := d.roll(4)
		suit, turn, low := d.roll(3), d.roll(3), d.roll(7-2*step)
		for i := range 3 {
			t := engine.Tile((suit+i*turn)%3*9 + low + i*step)
			add(t, t+1, t+2)
		}
	}
	for try := 0; hand.Len()+3 <= d.tiles && try < tries; try++ {
		t := d.pick(usable)
		add(t, t, t)
	}
	pair := d.pick(usable)
	add(pair, pair)
	return hand
}
