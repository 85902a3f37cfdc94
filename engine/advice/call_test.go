package advice_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

func callsOf(t *testing.T, s advice.Situation) map[string]advice.Call {
	t.Helper()
	s.Calls = true
	order := []advice.Verdict{advice.Wins, advice.Worthwhile, advice.Unchecked, advice.NoGain, advice.CostsTheWin}
	list, calls := advise(t, s).Calls, map[string]advice.Call{}
	for i, c := range list {
		if calls[c.Tile.String()+c.Meld.String()] = c; i > 0 && slices.Index(order, c.Verdict) < slices.Index(order, list[i-1].Verdict) {
			t.Errorf("%v: %+v is ranked too low", s.Hand, c)
		}
	}
	return calls
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		preset           engine.Preset
		hand, call, then string
		verdict          advice.Verdict
		why              score.Why
	}{
		{engine.Riichi, "123m456p7899s155z", "5z[555z]", "1z", advice.Worthwhile, ""},
		{engine.Riichi, "234m567p2399s155z", "5z[555z]", "1z", advice.Worthwhile, ""},
		{engine.Riichi, "123m456p7899s133z", "9s[999s]", "1z", advice.CostsTheWin, score.NoYaku},
		{engine.Riichi, "123m456p7899s155z", "1m[123m]", "1z", advice.NoGain, ""},
		{engine.HongKong, "123m456p7899s122z", "6s[678s]", "1z", advice.CostsTheWin, score.BelowMinimum},
		{engine.MCR, "13m456p27899s122z", "6s[678s]", "2s", advice.CostsTheWin, score.BelowMinimum},
		{engine.Changsha, "1234567m2456p35s", "4m[345m]", "1m", advice.NoGain, ""}, // a step back
		{engine.Wuhan, "123m456p2278s133z", "3z[333z]", "1z", advice.Worthwhile, ""},
		{engine.Family, "111m456p789s2355s", "1m[1111m,1]", "", advice.Worthwhile, ""},
		{engine.Family, "123456p2345s111z", "2s[234s]", "5s", advice.Wins, ""},
		// Too far for odds, so by tile counts.
		{engine.Free, "258m258p258s1123z", "1z[111z]", "5m", advice.Worthwhile, ""},
	} {
		s := situation(c.preset, c.hand, 12)
		s.Chows = true
		got, offered := callsOf(t, s)[c.call]
		if !offered || got.Verdict != c.verdict || got.Why != c.why || c.verdict != advice.CostsTheWin && engine.FormatTiles(got.Then.Slice()...) != c.then {
			t.Errorf("%v %s, %s: %+v then %v", c.preset, c.hand, c.call, got, got.Then.Slice())
		}
	}
}

func TestOnlyLegalCallsAreOffered(t *testing.T) {
	for _, c := range []struct {
		preset engine.Preset
		hand   string
		change func(*advice.Situation)
		want   string
	}{
		{engine.Family, "23m111p9s1z", func(*advice.Situation) {}, "1m[123m] 1p[1111p,1] 1p[111p] 4m[234m]"},
		{engine.Family, "23m111p9s1z", func(s *advice.Situation) { s.Chows = false }, "1p[1111p,1] 1p[111p]"},
		{engine.Family, "23m111p9s1z", func(s *advice.Situation) { s.Seen = tiles("1111m1p") }, "4m[234m]"},
		{engine.Family, "23m111p9s1z", func(s *advice.Situation) { s.Rules.Wild = engine.SetOf(tiles("4m1p")...) }, "1m[123m]"},
		{engine.Sichuan, "11m11p159s", func(s *advice.Situation) { s.Rules.Void = engine.Dots }, "1m[111m]"},
		{engine.Sichuan, "11m11s[555m][555p]", func(*advice.Situation) {}, "1m[111m]"},
		{engine.Wuhan, "1177z", func(*advice.Situation) {}, "1z[111z]"},
		{engine.Nanchang, "1256z", func(*advice.Situation) {}, "3z[123z] 4z[124z] 7z[567z]"},
		// A call of 1m or 4m would leave only tiles that may not be thrown.
		{engine.Riichi, "1234m", func(*advice.Situation) {}, "2m[123m] 2m[234m] 3m[123m] 3m[234m] 5m[345m]"},
	} {
		s := situation(c.preset, c.hand, 6)
		if s.Chows = true; c.preset == engine.Riichi {
			s.Hand = engine.MustParseHand(c.hand + "[555z][666z][777z]")
		}
		c.change(&s)
		var got []string
		for name := range callsOf(t, s) {
			got = append(got, name)
		}
		if slices.Sort(got); strings.Join(got, " ") != c.want {
			t.Errorf("%v %s: %v", c.preset, c.hand, got)
		}
	}
}
