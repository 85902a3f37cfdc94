package report

import (
	"reflect"
	"testing"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/internal/wire"
)

func weighing(t *testing.T, link string) *Report {
	t.Helper()
	g, err := game.ParseQuery(link).Game()
	if err != nil {
		t.Fatal(err)
	}
	r := New(g, text.English.Plain())
	r.WeighCalls()
	return r
}

func TestFindingsFromAfarAreThoseFoundHere(t *testing.T) {
	for _, link := range []string{
		"rules=mcr&hand=12m345p345569s[678m]&values=all-chows:3",
		"rules=riichi&hand=234m567p2399s155z&dora=1m&open-tanyao=0",
		"rules=riichi&hand=234m567p23499s555z&self-draw=1",
		"rules=hongzhong&hand=777z123m456p2399s",
		"rules=nanchang&indicator=3p&hand=123m345p234599s11z",
		"rules=free&hand=23m55p",
	} {
		here, afar := weighing(t, link).Finish(), weighing(t, link)
		for _, s := range (&Findings{score: here.Score, worths: here.worths}).scores() {
			s.plainReading()
		}
		for afar.Busy() {
			asked := afar.Question()
			sent := wire.Decode[Question](wire.Encode(&asked))
			if *sent != asked {
				t.Fatalf("%s: the question changed on its way", link)
			}
			afar.Take(asked, wire.Decode[Findings](wire.Encode(sent.Find())))
		}
		parts := func(r *Report) []any { return []any{r.Score, r.worths, r.outlook, r.sequels} }
		if !reflect.DeepEqual(parts(afar), parts(here)) {
			t.Errorf("%s: got %+v, want %+v", link, parts(afar), parts(here))
		}
	}
}

func TestFindingsForAnotherGameAreRefused(t *testing.T) {
	old, r := weighing(t, "rules=mcr&hand=123m456p789s2399s").Question(), weighing(t, "rules=mcr&hand=123m456p789s3499s")
	r.Take(old, old.Find())
	if r.worths != nil {
		t.Error("the scores of another hand were taken")
	}
}
