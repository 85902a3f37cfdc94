package regional_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
)

// everyReading hides a table's guidance, so that all readings are judged. It notes the items of each.
type everyReading struct {
	score.Table
	seen map[string]score.Value
}

func (e everyReading) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	if e.seen != nil && items == nil {
		var earned []score.Earned
		value := e.Table.Judge(h, &earned)
		e.seen[scoretest.Items(earned)+string(value.Why)] = value
	}
	return e.Table.Judge(h, items)
}

func mustTable(t *testing.T, config regional.Config) *regional.Table {
	t.Helper()
	table, err := regional.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func mustScore(t *testing.T, table score.Table, c *scoretest.Case, rules engine.Rules) score.Score {
	t.Helper()
	s, err := score.Best(table, c.Hand, rules, c.Facts)
	if err != nil {
		t.Fatalf("%s: %v", c.Line, err)
	}
	return s
}

func verdict(s *score.Score) string { return strings.TrimSpace(fmt.Sprint(s.Total, " ", s.Why)) }

// The file has the items of one best reading, so another may tie with it.
func TestCases(t *testing.T) {
	for _, row := range scoretest.Rows(t, "testdata/regional-scores.tsv") {
		preset, _ := engine.LookupPreset(row[0])
		c, rules := scoretest.NewRegional(t, preset, row[1], "win="+row[2]+" "+row[3])
		table, why := mustTable(t, regional.Config{Preset: preset}), strings.TrimPrefix(row[7], "-")
		s := mustScore(t, table, &c, rules)
		items := scoretest.Items(s.Items)
		if items != row[6] {
			all := everyReading{table, map[string]score.Value{}}
			first := mustScore(t, all, &c, rules)
			if tie, found := all.seen[row[6]+why]; found && tie.Rank == s.Rank || scoretest.Items(first.Items) == row[6] {
				items = row[6]
			}
		}
		if s.Wins() != (row[4] == "1") || verdict(&s) != strings.TrimSpace(row[5]+" "+why) || items != row[6] {
			t.Errorf("%v: got %s %s", row, verdict(&s), items)
		}
		checkReading(t, &s, &c, rules)
	}
}

// checkReading checks that the tiles laid out are the hand's, and show what the items claim.
func checkReading(t *testing.T, s *score.Score, c *scoretest.Case, rules engine.Rules) {
	t.Helper()
	r, group, piece := s.Reading(c.Hand, rules, c.Facts.Win)
	if group < 0 || r.Groups[group].Pieces[piece].Tile != c.Facts.Win {
		t.Fatalf("%s: the winning tile is at %d, %d of %v", c.Line, group, piece, r)
	}
	var tiles []engine.Tile
	shown := map[score.ItemID]bool{"hard": true}
	for g, each := range r.Groups {
		wild := 0
		for p, here := range each.Pieces {
			if each.Declared {
				break
			}
			if here.Wild != rules.IsWild(here.Tile) || !here.Wild && here.Tile != here.Face && here.Tile != engine.White {
				t.Fatalf("%s: %v in %v", c.Line, here, r)
			}
			tiles = append(tiles, here.Tile)
			shown["hard"] = shown["hard"] && (!here.Wild || here.Tile == here.Face)
			if here.Wild && (g != group || p != piece) {
				wild++
			}
		}
		pair, allWild := each.Kind == engine.Pair, !slices.ContainsFunc(each.Pieces, func(p engine.Piece) bool { return !p.Wild })
		for id, is := range map[score.ItemID]bool{
			"wild-wait": g == group && pair && wild == 1, "double-wild-wait": g == group && wild == 2,
			"gold-pair": pair && allWild, "gold-triplet": !pair && allWild,
		} {
			shown[id] = shown[id] || is
		}
	}
	if slices.Sort(tiles); !slices.Equal(tiles, c.Hand.Concealed()) {
		t.Errorf("%s: laid out %v", c.Line, r)
	}
	for _, item := range s.Items {
		// With honour runs, a reading borrows hard from another.
		if is, claimed := shown[item.ID]; claimed && !is && (item.ID != "hard" || !rules.HonourRuns) {
			t.Errorf("%s: no %s in %v", c.Line, item.ID, r)
		}
	}
}

type change struct {
	preset        engine.Preset
	hand, facts   string
	before, after string
}

func (c change) check(t *testing.T, config regional.Config) {
	t.Helper()
	config.Preset = c.preset
	hand, rules := scoretest.NewRegional(t, c.preset, c.hand, c.facts)
	before := mustScore(t, mustTable(t, regional.Config{Preset: c.preset}), &hand, rules)
	after := mustScore(t, mustTable(t, config), &hand, rules)
	if verdict(&before) != c.before || verdict(&after) != c.after {
		t.Errorf("%+v under %+v: got %s, then %s", c, config, verdict(&before), verdict(&after))
	}
}

const (
	plainHand = "123m456p234789s55m"
	pairsHand = "1133m2255p447799s"
	flushHand = "11123444678999m"
)

func TestOptionsChangeScores(t *testing.T) {
	for option, changes := range map[regional.Option][]change{
		regional.DiscardWins: {
			{engine.Hangzhou, plainHand, "win=1m", "1 self-draw-only", "1"},
			{engine.Guangdong, plainHand, "win=1m", "2 self-draw-only", "2"},
			{engine.Tianjin, plainHand, "win=1m", "2 self-draw-only", "2"},
		},
		regional.NoWildcardsDouble: {
			{engine.Hongzhong, plainHand, "win=1m self-draw", "2", "4"},
			{engine.Hongzhong, "123m456p234789s5m7z", "win=1m self-draw", "2", "2"},
			{engine.Hangzhou, pairsHand, "win=1m self-draw", "2", "4"},
			{engine.Guangdong, plainHand, "win=1m self-draw", "2", "4"},
			{engine.Family, plainHand, "win=1m self-draw", "1", "1"}, // not offered
		},
		regional.SevenPairsDouble: {
			{engine.Hongzhong, pairsHand, "win=1m self-draw", "2", "4"},
			{engine.Guangdong, pairsHand, "win=1m self-draw", "2", "4"},
		},
		regional.SelfDrawFan: {{engine.Sichuan, "123456m234789s55m", "win=1m self-draw", "0", "1"}},
		regional.CheapHonours: {
			{engine.Taiwan, "55m[123p][111z][222z][333z][4444z]", "win=5m self-draw", "18", "10"},
			{engine.Taiwan, "77z[111z][222z][333z][555z][6666z]", "win=7z self-draw", "28", "20"},
		},
		regional.EachCall:        {{engine.Wuhan, "123456p55m[123m][789s]", "win=1p", "4", "8"}},
		regional.TwoWildcards:    {{engine.Wuhan, "123455m999p99m[123m]", "win=1m wild=9p", "20", "20 too-many-wildcards"}},
		regional.CheapTriplets:   {{engine.Nanchang, "111m444p777s55m[999s]", "win=1m", "13", "9"}},
		regional.CheapEightPairs: {{engine.Wenzhou, "11225566m3355699p13s", "win=1s indicator=3s", "2", "1"}},
	} {
		for _, c := range changes {
			c.check(t, regional.Config{Options: engine.SetOf(option)})
		}
	}
}

func houseOf(t *testing.T, values string) score.House {
	t.Helper()
	parsed, err := score.ParseValues(values)
	if err != nil {
		t.Fatal(err)
	}
	return score.House{Values: parsed}
}

func TestHouseChangesScores(t *testing.T) {
	to := func(n int) score.Setting { return score.Setting{N: n, Set: true} }
	const orphans = "19m19p19s12345677z1f"
	for _, test := range []struct {
		score.House
		change
	}{
		{score.House{Cap: to(1)}, change{engine.Family, flushHand, "win=2m", "2", "1"}},
		{score.House{Minimum: to(3)}, change{engine.Family, flushHand, "win=2m", "2", "2 below-minimum"}},
		{score.House{Minimum: to(0)}, change{engine.HongKong, plainHand + "2f", "win=1m", "2 below-minimum", "2"}},
		{score.House{Cap: to(13)}, change{engine.HongKong, orphans, "win=1m", "10", "13"}},
		{score.House{Cap: to(0)}, change{engine.HongKong, orphans, "win=1m", "10", "12"}},
		{score.House{Cap: to(16)}, change{engine.Hangzhou, "123m456p234789s5m5z", "win=5m self-draw floats=4", "32", "16"}},
		{houseOf(t, "thirteen-orphans:6"), change{engine.HongKong, orphans, "win=1m", "10", "8"}},
		{houseOf(t, "full-flush:3"), change{engine.Family, flushHand, "win=2m", "2", "3"}},
		{houseOf(t, "full-flush:0"), change{engine.Family, flushHand, "win=2m", "2", "0"}},
		{houseOf(t, "luxury-seven-pairs:0"), change{engine.Family, "1111m2255p447799s", "win=1m", "2", "1"}},
		{houseOf(t, "no-wildcards:0"), change{engine.Tianjin, plainHand, "win=1m self-draw", "2", "1 needs-item"}},
		{houseOf(t, "seven-pairs:3"), change{engine.Hongzhong, pairsHand, "win=1m self-draw", "2", "6"}},
		{houseOf(t, "wild-float:9999"), change{engine.Hangzhou, "123m456p234789s5m5z", "win=5m self-draw floats=9", "1024", "1000000000"}},
	} {
		test.check(t, regional.Config{House: test.House})
	}
}

func TestNewRefuses(t *testing.T) {
	for _, preset := range []engine.Preset{engine.MCR, engine.Riichi, engine.Free, 99} {
		if _, err := regional.New(regional.Config{Preset: preset}); !errors.Is(err, regional.ErrNoTable) {
			t.Errorf("%v: %v", preset, err)
		}
	}
	for fault, config := range map[score.HouseFault]regional.Config{
		score.UnknownItem:    {House: houseOf(t, "gold:1")},
		score.MinimumOverCap: {House: score.House{Minimum: score.Setting{N: 5, Set: true}}},
		score.BadNumber:      {Preset: engine.Taiwan, Base: score.Setting{N: -1, Set: true}},
	} {
		_, err := regional.New(config)
		if got, ok := errors.AsType[*score.HouseError](err); !ok || got.Fault != fault {
			t.Errorf("%+v: %v", config, err)
		}
	}
}

func TestImpossibleFacts(t *testing.T) {
	for facts, want := range map[string]score.Fact{
		"robbed-kong self-draw": score.FactSelfDraw, "robbed-kong after-kong": score.FactAfterKong,
		"robbed-kong last-tile": score.FactLastTile, "first-turn robbed-kong": score.FactRobbedKong,
		"first-turn after-kong": score.FactAfterKong, "first-turn last-tile": score.FactLastTile,
		"from=S self-draw": score.FactSelfDraw, "from=W seat=W": score.FactSeat, "indicator=2s laid=4s": score.NotLaid,
		"indicator=2s laid=123s7z*": "", "after-kong last-tile from=S": "",
	} {
		c, _ := scoretest.NewRegional(t, engine.Wuhan, "123m456p234789s5m", facts)
		var got score.Fact
		if err, ok := errors.AsType[*score.FactError](mustTable(t, regional.Config{Preset: engine.Wuhan}).Check(&c.Hand, &c.Facts)); ok {
			got = err.Conflict
		}
		if got != want {
			t.Errorf("%s: got %q", facts, got)
		}
	}
	for _, c := range []change{
		{preset: engine.Family, hand: "123m456p234s55m[9999s]", facts: "win=1m first-turn"},
		{preset: engine.Wuhan, hand: plainHand, facts: "win=1m wild=1p laid=2p"},
		{preset: engine.Fuzhou, hand: plainHand + "[111p]", facts: "win=1m wild=9p laid=9p"},
	} {
		hand, rules := scoretest.NewRegional(t, c.preset, c.hand, c.facts)
		_, err := score.Best(mustTable(t, regional.Config{Preset: c.preset}), hand.Hand, rules, hand.Facts)
		if _, refused := errors.AsType[*score.FactError](err); !refused {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
