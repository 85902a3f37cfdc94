package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
)

// AfterWin is what is paid only once somebody has won, at a table with [TermKongsAtWin].
type AfterWin struct {
	Seating
	From     engine.Set[score.Seat] // who threw the winning tile, or empty
	Declared engine.Set[score.Seat] // see [TermDeclared]
	Kongs    []Kong                 // all of the deal's

	// The rest is for [TermChickens].
	Ready    engine.Set[score.Seat] // the winners too
	Burnt    bool                   // the discarder gave a robbed kong or the discard after a kong, and collects nothing
	Chickens [score.Seats]uint8     // of a player who is not ready, only those melded or discarded
	Golden   [score.Seats]uint8     // how many of those are of the kind that counts double
	First    [2]FirstChicken        // 1条 and 8筒
}

// FirstChicken is the first copy of 1条 or 8筒 that was discarded in the deal. It is among the Chickens of whoever has it now.
type FirstChicken struct {
	By, CalledBy engine.Set[score.Seat] // each one seat, or empty
	Golden       bool
}

// PayAfterWin settles the kongs and the chickens. It fails if a kong's seats do not fit together.
func (t *Table) PayAfterWin(a AfterWin) (payments score.Payments, err error) {
	if !t.picks(games.KongsAtWin) {
		return payments, nil
	}
	a.Out |= t.absent
	claims := t.chickenClaims(&a)
	for _, k := range a.Kongs {
		more, err := t.claimsOf(k)
		if err != nil {
			return score.Payments{}, err
		}
		claims = append(claims, more...)
	}
	var forAll, collectsNothing engine.Set[score.Seat]
	if t.picks(games.UndeclaredPaysAll) {
		forAll = a.From &^ a.Declared
	}
	if a.Burnt && t.picks(games.ReadyCollect) {
		collectsNothing = a.From
	}
	for _, c := range claims {
		if t.picks(games.ReadyCollect) && !a.Ready.Has(c.owner) {
			if c.owner, c.payer = c.payer, c.owner; !a.Ready.Has(c.owner) {
				continue
			}
		}
		if !(forAll | collectsNothing).Has(c.owner) {
			transfer(&payments, firstOr(forAll, c.payer), c.owner, c.amount)
		}
	}
	return payments, nil
}

func (t *Table) chickenClaims(a *AfterWin) (claims []claim) {
	if !t.picks(games.Chickens) {
		return nil
	}
	fromEach := func(owner score.Seat, amount int) {
		for payer := range a.opponentsOf(owner).All() {
			claims = append(claims, claim{owner, payer, amount})
		}
	}
	for owner := range a.playing().All() {
		fromEach(owner, int(a.Chickens[owner])+int(a.Golden[owner]))
	}
	for _, first := range a.First {
		more := doubled(t.tariff.n[games.Chickens], one(first.Golden))
		for thrower := range (first.By & a.playing()).All() {
			if caller := firstOr(first.CalledBy&a.playing(), thrower); caller != thrower {
				claims = append(claims, claim{caller, thrower, more})
			} else {
				fromEach(thrower, more)
			}
		}
	}
	return claims
}
