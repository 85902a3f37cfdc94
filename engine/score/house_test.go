package score_test

import (
	"errors"
	"testing"

	"github.com/tingpai/tingpai/engine/score"
)

func TestParseValues(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "",
		"Root : 0 , all-triplets:2,": "all-triplets:2,root:0",
		"ｒｏｏｔ：３，\u3000hard:007":      "hard:7,root:3",
		"a:1,a-b:9999,a:2":           "a:2,a-b:9999",
	} {
		got, err := score.ParseValues(text)
		if again, _ := score.ParseValues(want); err != nil || got.String() != want || got != again {
			t.Errorf("ParseValues(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]score.HouseError{
		"a:1,root":   {Fault: score.BadPair, Text: "root"},
		":1":         {Fault: score.BadPair, Text: ":1"},
		"root:":      {Fault: score.BadPair, Text: "root:"},
		"<b>:1":      {Fault: score.BadPair, Text: "<b>:1"},
		"root:-1":    {Fault: score.BadNumber, Text: "-1"},
		"root:1.5":   {Fault: score.BadNumber, Text: "1.5"},
		"root:10000": {Fault: score.BadNumber, Text: "10000"},
	} {
		var got *score.HouseError
		if _, err := score.ParseValues(text); !errors.As(err, &got) || *got != want {
			t.Errorf("ParseValues(%q): %v, want %v", text, err, &want)
		}
	}
}

func TestValuesAreEdited(t *testing.T) {
	v := score.Values{}.With("c", 3).With("a", 1).With("b", 2).With("c", 0).With("d:1,e", 4).Without("b").Without("z")
	if v.String() != "a:1,c:0" || v.Without("a").Without("c") != (score.Values{}) {
		t.Errorf("got %q", v)
	}
	if n, ok := v.Get("c"); n != 0 || !ok {
		t.Errorf("Get(c) = %d, %t", n, ok)
	}
	if _, ok := v.Get("b"); ok {
		t.Error("b still has a value")
	}
}

func TestHouseCheck(t *testing.T) {
	items := []score.Item{{ID: "root"}}
	set := func(n int) score.Setting { return score.Setting{N: n, Set: true} }
	if err := (score.House{Minimum: set(5), Cap: set(0), Values: score.Values{}.With("root", 2)}).Check(items); err != nil {
		t.Error(err)
	}
	for house, want := range map[score.House]score.HouseError{
		{Values: score.Values{}.With("hard", 2)}: {Fault: score.UnknownItem, Text: "hard"},
		{Cap: set(-1)}:                           {Fault: score.BadNumber, Text: "-1"},
		{Minimum: set(1_000_000)}:                {Fault: score.BadNumber, Text: "1000000"},
		{Minimum: set(5), Cap: set(4)}:           {Fault: score.MinimumOverCap, Text: "5"},
	} {
		var got *score.HouseError
		if err := house.Check(items); !errors.As(err, &got) || *got != want {
			t.Errorf("%+v: %v, want %v", house, err, &want)
		}
	}
}
