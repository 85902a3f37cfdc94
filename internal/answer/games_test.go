package answer

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

type outcome struct {
	Error struct{ Code, Message string }
	Score struct {
		Wins           bool
		Why            string
		Total, Han, Fu int
		Payments       map[string]int
	}
}

// outcomeOf answers a hand under link keys apart by spaces, of which a bare one is a switch that is on.
func outcomeOf(t *testing.T, rules, hand, facts string) (o outcome) {
	t.Helper()
	keys := "rules=" + rules
	for fact := range strings.FieldsSeq(facts) {
		if keys += "&" + fact; !strings.Contains(fact, "=") {
			keys += "=1"
		}
	}
	if err := json.Unmarshal([]byte(JSON(keys, hand)), &o); err != nil {
		t.Fatal(err)
	}
	return o
}

func (o *outcome) payments() string {
	var seats []string
	for _, seat := range []string{"E", "S", "W", "N"} {
		if amount, seated := o.Score.Payments[seat]; seated {
			seats = append(seats, fmt.Sprint(seat, "=", amount))
		}
	}
	return strings.Join(seats, " ")
}

func (o *outcome) String() string {
	switch {
	case o.Error.Code != "":
		return o.Error.Code
	case !o.Score.Wins:
		return o.Score.Why
	case o.Score.Han > 0:
		return fmt.Sprint(o.Score.Han, "/", o.Score.Fu, " ", o.payments())
	}
	return fmt.Sprint(o.Score.Total, " ", o.payments())
}

func TestTheCasesOfSixRegionalGames(t *testing.T) {
	file, err := os.ReadFile("testdata/games.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(file)), "\n")[1:]
	for _, line := range lines {
		row := strings.Split(line, "\t")
		o := outcomeOf(t, row[0], row[1], "win="+row[2]+" "+row[3])
		if wins := row[4] == "1"; o.Error.Code != "" || o.Score.Wins != wins || wins && o.String() != row[5]+" "+row[6] {
			t.Errorf("%s: got %v", line, &o)
		}
	}
	if len(lines) != 720 {
		t.Errorf("there are %d cases", len(lines))
	}
}

func TestWhatTheCasesLeaveOut(t *testing.T) {
	const (
		noFan, plain, runs = "456p23444455667s", "45667788999m456p", "234567m345p55678s"
		pinfu, dragons     = "12345699p123678s", "234p99s[555z][666z][777z]"
		twoYakuman         = "11122z[555z][666z][777z]"
	)
	for _, c := range [][4]string{
		{"kawuxing", noFan, "win=4p seat=S from=W", "self-draw-only"},
		{"kawuxing", noFan, "win=4p seat=S declared=EW", "0 "}, // whoever threw it has declared
		{"kawuxing", noFan, "win=4p seat=S declared=E", "self-draw-only"},
		{"kawuxing", noFan, "win=4p seat=S self-draw after-kong declared=E", "1 E=-4 S=6 W=-2"},
		{"kawuxing", noFan, "win=4p seat=S from=W after-kong", "1 E=0 S=2 W=-2"},
		{"kawuxing", noFan, "win=4p seat=S from=W robbed-kong", "1 E=0 S=2 W=-2"},
		{"kawuxing", noFan, "win=4p seat=S from=W last-tile", "1 E=0 S=2 W=-2"},
		{"kawuxing", noFan, "win=4p seat=S self-draw declared=东南", "1 E=-2 S=4 W=-2"},
		{"kawuxing", noFan, "win=4p seat=S self-draw declared=east,s both-declared", "1 E=-4 S=6 W=-2"},
		{"kawuxing", "117788p22223344s", "win=7p seat=S self-draw declared=E cap=3", "3 E=-8 S=16 W=-8"},
		{"kawuxing", "23444455667s[456p]", "win=7s self-draw", "no-chow"},
		{"kawuxing", noFan, "seat=N", "bad-fact"},
		{"kawuxing", noFan, "declared=N", "bad-fact"},
		{"kawuxing", "456m23444455667s", "", "not-in-rules"},

		{"guizhou", plain, "win=4p from=S", "needs-kong"},
		{"guizhou", plain, "win=4p from=S after-kong", "4 E=4 S=-4 W=0 N=0"},
		{"guizhou", plain, "win=4p from=S robbed-kong", "3 E=9 S=-9 W=0 N=0"},
		{"guizhou", plain, "win=4p self-draw after-kong", "4 E=12 S=-4 W=-4 N=-4"},
		{"guizhou", plain, "win=4p self-draw first-turn", "26 E=78 S=-26 W=-26 N=-26"},
		{"guizhou", plain, "win=4p from=S declared=E", "13 E=13 S=-13 W=0 N=0"},
		{"guizhou", plain, "win=4p from=S declared=E dealt-ready", "26 E=26 S=-26 W=0 N=0"},
		{"guizhou", "11155777888999s", "win=8s from=S dealt-ready", "39 E=39 S=-39 W=0 N=0"},
		{"guizhou", "11155777888999s", "win=8s from=S cap=20", "20 E=20 S=-20 W=0 N=0"},

		{"shanghai", "44789m456p[333m][456s]1f", "win=4m from=S laid=57z", "4 E=4 S=-4 W=0 N=0"},
		{"shanghai", "44789m456p[333m][456s]1f", "win=4m from=S laid=5z", "needs-flowers"},
		{"shanghai", "44789m456p[333m][456s]1f", "win=4m from=S laid=5z robbed-kong", "needs-flowers"}, // it is no fan of shape
		{"shanghai", "44789m456p[333m][456s]1f", "win=4m self-draw laid=5z after-kong", "6 E=18 S=-6 W=-6 N=-6"},
		{"shanghai", runs, "win=2m self-draw", "22 E=66 S=-22 W=-22 N=-22"},
		{"shanghai", "12345666888p[345p]1f", "win=8p from=S values=full-flush:3,half-flush:2,all-triplets:2", "16 E=16 S=-16 W=0 N=0"},
		{"shanghai", "234567m345p55s555z", "", "not-in-rules"},
		{"shanghai", runs, "laid=1z", "bad-fact"},

		{"shanxi", runs, "win=7m seat=S from=E declared=E", "7 E=-12 S=26 W=-7 N=-7"},
		{"shanxi", runs, "win=7m seat=S self-draw", "7 E=-24 S=52 W=-14 N=-14"},
		{"shanxi", "234456m345p55678s", "win=4m seat=S from=W", "low-tile"},
		{"shanxi", runs, "win=3m seat=S self-draw", "low-wait"},
		{"shanxi", "11122233344455z", "win=5z seat=S from=W", "30 E=0 S=90 W=-90 N=0"},

		{"changchun", "999m123p55678s[345p]", "win=2p seat=S from=E declared=E", "1 E=-8 S=12 W=-2 N=-2"},
		{"changchun", "11m114477p3366s44z", "win=3s seat=S from=W", "3 E=0 S=40 W=-40 N=0"},
		{"changchun", "234567m345p55s[1m1p1s]", "win=2m seat=S from=W declared=W", "1 E=-4 S=10 W=-4 N=-2"}, // a triplet, and still concealed
		{"changchun", "234567m345p55s[124z]", "win=2m seat=S from=W declared=W", "1 E=-4 S=10 W=-4 N=-2"},
		{"changchun", "222m333p55s[567z][9m9p9s]", "win=2m seat=S from=W declared=W", "3 E=-16 S=40 W=-16 N=-8"},
		{"changchun", "55s[234m][345p][678p][567z]", "win=5s seat=S from=W declared=W", "1 E=-4 S=10 W=-4 N=-2"}, // only three are called
		{"changchun", "55s[234m][345p][678p][777z]", "win=5s self-draw", "bare-pair"},
		{"changchun", "999m123p55678s[345p]", "win=1p seat=S self-draw treasure=drawn", "1 E=-8 S=16 W=-4 N=-4"},
		{"changchun", "999m123p55678s[345p]", "win=1p seat=S self-draw treasure=wait", "2 E=-16 S=32 W=-8 N=-8"},
		{"changchun", "999m123p55678s[345p]", "win=1p treasure=wait", "bad-fact"},
		{"changchun", runs, "self-draw", "needs-terminal"},
		{"changchun", "123567m345p55678s", "self-draw", "needs-triplet"},
		{"changchun", plain, "self-draw", "needs-three-suits"},
		{"family", "234567m345p55s[1m1p1s]", "", "bad-set"},
		{"nanchang", "234567m345p55s[9m9p9s]", "", "bad-set"},

		{"singapore", runs + "12a", "win=2m seat=S from=W", "3 E=-4 S=16 W=-8 N=-4"},
		{"singapore", runs + "猫", "win=2m seat=S self-draw", "2 E=-4 S=12 W=-4 N=-4"},
		{"singapore", runs + "1a", "win=2m seat=S self-draw after-kong last-tile", "4 E=-16 S=48 W=-16 N=-16"},
		{"singapore", runs + "12a", "win=2m seat=S from=W full-shooter", "3 E=0 S=16 W=-16 N=0"},
		{"singapore", runs + "12a", "win=2m seat=S from=W liable=N", "3 E=0 S=16 W=0 N=-16"},
		{"singapore", runs + "1a", "win=2m seat=S self-draw concealed-bonus", "3 E=-8 S=24 W=-8 N=-8"},
		{"singapore", runs + "1234a", "win=2m seat=S from=W cap=6", "6 E=-32 S=128 W=-64 N=-32"},
		{"singapore", runs + "1f", "win=2m seat=S from=W minimum=2", "below-minimum"},
		{"singapore", "19m19p19s12345677z", "seat=S from=W", "5 E=-32 S=96 W=-32 N=-32"},
		{"singapore", runs, "seat=S liable=S", "bad-fact"},
		{"hongkong", runs + "1a", "", "not-in-rules"},

		{"sanma", pinfu, "win=8s seat=S from=W riichi laid=4z", "3/30 E=0 S=3900 W=-3900"},
		{"sanma", pinfu, "win=8s seat=S self-draw riichi laid=4z", "4/20 E=-2600 S=3900 W=-1300"},
		{"sanma", pinfu, "win=8s seat=S self-draw riichi laid=4z split-north", "4/20 E=-3300 S=5300 W=-2000"},
		{"sanma", "999m234p567s22z[777z]", "win=2p self-draw dora=1m repeats=2 sticks=1", "4/40 E=9400 S=-4200 W=-4200"},
		{"sanma", "234567p34588s[666z]", "win=2p seat=W from=E dora=3z laid=44z repeats=1", "5/30 E=-8200 S=0 W=8200"},
		{"sanma", "11m567p456789s[222p]", "win=4s seat=S self-draw after-kong laid=4z", "2/30 E=-1000 S=1500 W=-500"},
		{"sanma", "1199m2277p3344s55z", "win=5z from=W dora=9m", "4/25 E=9600 S=0 W=-9600"},
		{"sanma", dragons, "win=2p seat=S self-draw liable=W", "13/0 E=0 S=24000 W=-24000"},
		{"sanma", "11m567p456789s[222p]", "win=4s seat=S from=W laid=44z", "no-yaku"},
		{"sanma", "567p34588s[234p][666z]", "win=5p self-draw", "no-chow"},
		{"sanma", runs, "", "not-in-rules"},
		{"sanma", pinfu, "laid=1z", "bad-fact"},
		{"sanma", pinfu, "round=N", "bad-fact"},
		{"sanma", pinfu, "match=ema", "not-in-rules"},

		{"riichi", dragons, "win=2p seat=S liable=W repeats=1 self-draw", "13/0 E=0 S=32300 W=-32300 N=0"},
		{"riichi", dragons, "win=2p seat=S liable=W repeats=1 from=N", "13/0 E=0 S=32300 W=-16300 N=-16000"},
		{"riichi", dragons, "win=2p seat=S liable=W repeats=1 from=N match=ema", "13/0 E=0 S=32300 W=-16000 N=-16300"},
		{"riichi", dragons, "win=2p seat=S liable=W repeats=1 from=W", "13/0 E=0 S=32300 W=-32300 N=0"},
		{"riichi", twoYakuman, "win=2z seat=S liable=W repeats=1 self-draw match=tenhou", "26/0 E=0 S=64300 W=-64300 N=0"},
		{"riichi", twoYakuman, "win=2z seat=S liable=W repeats=1 self-draw match=mahjong-soul", "26/0 E=-16000 S=64300 W=-40300 N=-8000"},
		{"riichi", twoYakuman, "win=2z seat=S liable=W from=N match=mahjong-soul", "26/0 E=0 S=64000 W=-16000 N=-48000"},
		{"riichi", twoYakuman, "win=2z seat=S from=N match=ema", "13/0 E=0 S=32000 W=0 N=-32000"},
		{"riichi", "55m[1111p,1][2222s,1][8888m][4444z]", "seat=S liable=W self-draw", "13/0 E=-16000 S=32000 W=-8000 N=-8000"},
		{"riichi", "55m[1111p,1][2222s,1][8888m][4444z]", "seat=S liable=W self-draw match=wrc", "13/0 E=0 S=32000 W=-32000 N=0"},
		{"riichi", pinfu, "win=8s seat=S from=N liable=W", "1/30 E=0 S=1000 W=0 N=-1000"},
		{"riichi", dragons, "seat=S liable=S", "bad-fact"},
		{"riichi", "22334455667788p", "win=2p seat=S from=N riichi dora=1p", "14/30 E=0 S=32000 W=0 N=-32000"},
		{"riichi", "22334455667788p", "win=2p seat=S from=N riichi dora=1p match=m-league", "14/30 E=0 S=24000 W=0 N=-24000"},
		{"riichi", "999m234p567789s11z", "win=2p from=N riichi", "1/50 E=2400 S=0 W=0 N=-2400"},
		{"riichi", "999m234p567789s11z", "win=2p from=N riichi match=wrc", "1/40 E=2000 S=0 W=0 N=-2000"},
		{"riichi", "12340699p123678s", "win=8s seat=S from=N", "2/30 E=0 S=2000 W=0 N=-2000"},
		{"riichi", "12340699p123678s", "win=8s seat=S from=N match=ema", "1/30 E=0 S=1000 W=0 N=-1000"},
		{"riichi", "12340699p123678s", "win=8s seat=S from=N match=ema red-fives riichi ippatsu", "4/30 E=0 S=8000 W=0 N=-8000"},
	} {
		if got := outcomeOf(t, c[0], c[1], c[2]); got.String() != c[3] {
			t.Errorf("%q: got %v %s", c, &got, got.Error.Message)
		}
	}
}

func TestAMessageNamesTheGameThatLacksATileOrASeat(t *testing.T) {
	for _, c := range [][4]string{
		{"sanma", "2m", "", "2 of Characters is not used under the Sanma rules."},
		{"taiwan", "1m1a", "", "Cat is not used under the Taiwan rules."},
		{"kawuxing", "1p", "seat=N", "“Seat” cannot be North: the Kawuxing rules are for three."},
	} {
		if got := outcomeOf(t, c[0], c[1], c[2]).Error.Message; got != c[3] {
			t.Errorf("%q: got %s", c, got)
		}
	}
}
