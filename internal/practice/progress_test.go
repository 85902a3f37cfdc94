package practice

import (
	"errors"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

func answered(t *testing.T, link, picks string) *Round {
	t.Helper()
	p, err := Read(game.ParseQuery("puzzle=" + link))
	if err != nil {
		t.Fatal(err)
	}
	r := &Round{Puzzle: p}
	tiles, _ := engine.ParseTiles(picks)
	for _, tile := range tiles {
		r.Pick(tile)
	}
	return r
}

// These links have been sent to people, and must keep their answers.
func TestLinksAndTheirAnswers(t *testing.T) {
	for _, c := range []struct {
		link, picks string
		right       bool
	}{
		{"2345m&rules=family", "25m", true},
		{"2345m&rules=family", "2m", false},
		{"2345m&rules=family", "258m", false},
		{"2345m&rules=family", "2588m", true}, // a second tap unpicks
		{"2345m&seen=222m&hand=1z", "25m", true},
		{"3456m&rules=changsha&pair-258=0", "36m", true},
		{"2345p&rules=hongzhong", "25p", true},
		{"2345p&rules=wenzhou&indicator=9p", "25p", true},
		{"2345p&rules=wenzhou&indicator=9p", "259p", true}, // the wild kind is given
		{"123m23468p35579s1z", "3s", true},
		{"123m23468p35579s1z", "1z", true},
		{"123m23468p35579s1z", "3s5s", false}, // the last pick stands
	} {
		if got := answered(t, c.link, c.picks).Right(); got != c.right {
			t.Errorf("%s answered %s: right is %v", c.link, c.picks, got)
		}
	}
}

func TestLinksThatAreNoPuzzle(t *testing.T) {
	for link, unreadable := range map[string]bool{
		"": false, "123m": false, "159m1p": false, "123m55p": false, "5p[123m]": false,
		"12x": true, "11111m": true, "2345m&rules=nowhere": true, "1z&rules=sichuan": true,
	} {
		if p, err := Read(game.ParseQuery("puzzle=" + link)); p != nil || errors.Is(err, ErrNoQuestion) == unreadable {
			t.Errorf("%q: %v", link, err)
		}
	}
}

func TestTheLevelFollowsThePlayer(t *testing.T) {
	var track Track
	right, wrong := answered(t, "2345m", "25m"), answered(t, "2345m", "1m")
	for i, c := range []struct {
		round *Round
		times int
		want  Level
	}{{wrong, 1, 0}, {right, 2, 0}, {right, 1, 1}, {right, 2, 1}, {wrong, 1, 1}, {wrong, 1, 0}, {right, 50, TopLevel}, {wrong, 2, TopLevel - 1}} {
		for range c.times {
			track.Count(c.round)
		}
		if track.Level() != c.want {
			t.Errorf("step %d: level %d, want %d", i, track.Level(), c.want)
		}
	}
}

func TestAMissedShapeIsOwedUntilItIsRightTwice(t *testing.T) {
	var track Track
	if track.Count(answered(t, "2224m", "4m")); track.Due() != engine.SetOf(score.ClosedWait) {
		t.Fatalf("due: %v", track.Due().Slice())
	}
	track.Count(answered(t, "2345m", "25m"))
	if track.Count(answered(t, "46m99p", "5m")); track.Due() == 0 {
		t.Error("it was let go after one right answer")
	}
	if track.Count(answered(t, "46m99p", "5m")); track.Owed != (Track{}).Owed {
		t.Errorf("still owed: %v", track.Owed)
	}
	if track.Count(answered(t, "346m99p", "3m")); track.Due() != engine.SetOf(score.OpenWait) {
		t.Errorf("after throwing away a two-sided wait, due: %v", track.Due().Slice())
	}
}

// This record is in people's browsers. Another spelling needs another version.
func TestFormatOne(t *testing.T) {
	const record = "v=1&waits=7.12.9.0.0.2.1.0&discard=1.3.2.1.0.0.0.2"
	want := Progress{
		Waits:   {Steps: 7, Played: 12, Right: 9, Owed: [6]int{score.ClosedWait: 2, score.EdgeWait: 1}},
		Discard: {Steps: 1, Played: 3, Right: 2, Owed: [6]int{score.PairWait: 1, score.OpenWait: 2}},
	}
	if got := ReadProgress(record); got != want || got.String() != record {
		t.Errorf("read %v, written %s", got, &got)
	}
	if got := ReadProgress("v=1&waits=999.4.9.x.-1.3&discard=5"); got != (Progress{{Played: 4, Right: 4}, {Steps: 5}}) {
		t.Errorf("a damaged record was read as %v", got)
	}
}
