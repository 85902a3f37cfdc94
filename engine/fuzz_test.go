package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"pgregory.net/rapid"
)

// rulesFrom spreads some bits over every field of the rules, some out of range.
func rulesFrom(bits uint64) engine.Rules {
	take := func(choices uint64) uint8 {
		choice := bits % choices
		bits /= choices
		return uint8(choice)
	}
	r := engine.Rules{
		Forms: engine.Set[engine.Form](take(256)), Deck: engine.Deck(take(16) / 5), Size: engine.Size(take(16) / 5),
		DistinctPairs: take(2) == 1, Pair258: take(2) == 1, FifthCopy: take(2) == 1, TwoSuits: take(2) == 1,
		WhiteStandsIn: take(2) == 1, Void: engine.Suit(take(5) * take(2)), WinningWildcards: take(256) >> take(9),
	}
	for range take(5) {
		r.Wild = r.Wild.With(engine.Tile(take(36)))
	}
	r.Forms |= engine.Set[engine.Form](take(8)) << engine.AnyHonours
	r.HonourRuns = take(2) == 1
	for range take(4) {
		r.Barred = r.Barred.With(engine.Tile(take(35)))
	}
	return r
}

// checkCoherent asks every question, and makes sure that the answers fit together.
func checkCoherent(t rapid.TB, hand engine.Hand, rules engine.Rules) {
	a, err := engine.Analyze(hand, rules)
	if err != nil {
		if _, ours := errors.AsType[*engine.Error](err); !ours {
			t.Fatalf("%v: a foreign error %v", hand, err)
		}
		return
	}
	p, w := &a.Position, newTwin(hand, rules)
	if p.Shanten() < engine.Complete || p.Complete() != (len(a.Win.Readings) > 0) || rules.Validate() != nil {
		t.Fatalf("%v under %+v: shanten %d with %d readings", hand, rules, p.Shanten(), len(a.Win.Readings))
	}
	if p.Complete() {
		checkReading(t, w, a.Win.Readings[0])
	}
	for _, wait := range a.Waits {
		if w.hand, _ = hand.With(wait.Tile); len(wait.Readings) == 0 {
			t.Fatalf("%v under %+v: the wait %v has no reading", hand, rules, wait.Tile)
		}
		checkReading(t, w, wait.Readings[0])
	}
}

func FuzzParseHand(f *testing.F) {
	for _, file := range []string{"testdata/notation.tsv", "testdata/spellings.tsv"} {
		for i, row := range rows(f, file) {
			f.Add(row[0], uint64(i)*0x9e3779b97f4a7c15)
		}
	}
	f.Fuzz(func(t *testing.T, text string, ruleBits uint64) {
		hand, err := engine.ParseHand(text)
		if err != nil {
			// In a link, the place is counted within the hand that it carries.
			if e := refusal(t, err); e.Reason != engine.TooLong && !strings.Contains(text, "=") {
				if typed := []rune(text); e.Text == "" || !strings.HasPrefix(string(typed[e.Column-1:]), e.Text) {
					t.Fatalf("%q does not have %q at character %d", text, e.Text, e.Column)
				}
			}
			return
		}
		if again, err := engine.ParseHand(hand.String()); again != hand || err != nil {
			t.Fatalf("%q is %v, which reads back as %v, %v", text, hand, again, err)
		}
		checkCoherent(t, hand, engine.Free.Rules())
		checkCoherent(t, hand, rulesFrom(ruleBits))
	})
}
