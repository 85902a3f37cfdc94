package advice

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Void is how a hand stands with one suit void.
type Void struct {
	Suit    engine.Suit
	Shanten engine.Shanten // after the best discard, if one is due
	Left    int            // the copies left of the tiles that lower it
	Held    int            // the tiles of the suit, which must all go
}

func compareVoids(a, b Void) int {
	return cmp.Or(cmp.Compare(a.Shanten, b.Shanten), cmp.Compare(b.Left, a.Left), cmp.Compare(a.Held, b.Held))
}

// Voids ranks the suits that a hand may be void of (定缺), the best first: by
// shanten, then most useful tiles, then fewest to throw. It leaves out a suit
// that the hand has a declared set in, and all of them for a hand of 3n tiles.
func Voids(hand engine.Hand, rules engine.Rules, seen ...engine.Tile) (voids []Void) {
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		if void, ok := voidOf(hand, rules, suit, seen); ok {
			voids = append(voids, void)
		}
	}
	slices.SortStableFunc(voids, compareVoids)
	return voids
}

func voidOf(hand engine.Hand, rules engine.Rules, suit engine.Suit, seen []engine.Tile) (Void, bool) {
	rules.Void = suit
	p, err := engine.NewPosition(hand, rules, seen...)
	if err != nil || p.Stage() == engine.Entering {
		return Void{}, false
	}
	void := Void{Suit: suit}
	for t := range (suit.Tiles() & p.Useless()).All() {
		void.Held += hand.Count(t)
	}
	switch {
	case p.Stage() == engine.Waiting:
		shanten, improving := p.Improving()
		void.Shanten, void.Left = shanten, p.Left(improving)
	case p.Complete():
		void.Shanten = engine.Complete
	default:
		best := p.Discards()[0]
		void.Shanten, void.Left = best.Shanten, best.Left
	}
	return void, true
}

// Pass is three tiles of one suit to give away where the table swaps (换三张).
type Pass [3]engine.Tile

// BestPass returns the three tiles that a dealt hand misses least: those that
// leave it the best void suit, or else the best second and third. The tiles that
// come back are taken to be useless. It fails if no suit has three that are not wild.
func BestPass(hand engine.Hand, rules engine.Rules) (best Pass, ok bool) {
	var bestVoids []Void
	for _, pass := range passesOf(hand, rules) {
		voids := voidsAfter(hand, rules, pass)
		if voids != nil && (!ok || slices.CompareFunc(voids, bestVoids, compareVoids) < 0) {
			best, bestVoids, ok = pass, voids, true
		}
	}
	return best, ok
}

// passesOf lists the different passes that a hand can make.
func passesOf(hand engine.Hand, rules engine.Rules) (passes []Pass) {
	tiles := slices.DeleteFunc(hand.Concealed(), func(t engine.Tile) bool { return t >= engine.East || rules.IsWild(t) })
	for i, a := range tiles {
		for j := i + 1; j < len(tiles); j++ {
			for _, c := range tiles[j+1:] {
				if pass := (Pass{a, tiles[j], c}); a.Suit() == c.Suit() && !slices.Contains(passes, pass) {
					passes = append(passes, pass)
				}
			}
		}
	}
	return passes
}

// voidsAfter is [Voids] for a hand that has made a pass. Tiles of the void suit
// fill it up to 3n+1, since a short hand would be taken to have laid sets down.
func voidsAfter(hand engine.Hand, rules engine.Rules, pass Pass) (voids []Void) {
	rest := hand.Without(pass[0]).Without(pass[1]).Without(pass[2])
	size := hand.Len() - (hand.Len()+2)%3
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		filled := rest
		for t := range (suit.Tiles() & rules.Deck.Tiles() &^ rules.Wild).All() {
			if filled.Len() < size && hand.Count(t) < engine.Copies {
				filled, _ = filled.With(t) // there is a copy left
			}
		}
		if void, ok := voidOf(filled, rules, suit, pass[:]); ok {
			voids = append(voids, void)
		}
	}
	slices.SortStableFunc(voids, compareVoids)
	return voids
}
