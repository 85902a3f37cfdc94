package session

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/session/review"
)

// seen is a sure reading, in which a space parts two groups. Any tile might also be the 9 of Dots.
func seen(notation string) *photo.Reading {
	reading := &photo.Reading{Row: photo.Frame{Across: photo.Point{X: 1}}}
	for group, part := range strings.Fields(notation) {
		tiles, _ := engine.ParseTiles(part)
		for _, tile := range tiles {
			guesses := []photo.Guess{{Tile: tile, Chance: 0.95}, {Tile: 17, Chance: 0.01}}
			reading.Tiles = append(reading.Tiles, photo.Tile{Group: group, Guesses: guesses, Red: strings.Contains(part, "0")})
		}
	}
	return reading
}

func (b *tab) photographs(reading *photo.Reading) *tab { return b.do(BeginPhoto{}, PhotoRead{reading}) }

func TestOnlyUseTheseChangesTheHand(t *testing.T) {
	b := playing(t, "19m").photographs(seen("23m55p")).writes("19m").do(Cancel{}, UsePhoto{}).writes("19m")
	b.do(PhotoRead{seen("1z")}, UsePhoto{}).writes("19m") // it came after the player had left
	b.photographs(seen("23m55p")).do(UsePhoto{}).writes("23m55p").do(UsePhoto{}, Undo{}).writes("19m")
	b.photographs(seen("")).do(UsePhoto{}).writes("19m").do(BeginPhoto{review.NoPicture}, UsePhoto{}).writes("19m")
}

func TestAPhotoBecomesAHand(t *testing.T) {
	for _, c := range []struct{ rules, seen, want string }{
		{"family", "2355m 777z 312s6666p 1f", "2355m[777z][123s][6666p,1]1f"},
		{"family", "123456m 789p", "123456m[789p]"},
		{"family", "23m 55p 1m", "123m55p"},
		{"sichuan", "55p 123m 777m", "123m55p[777m]"},
		{"riichi", "11z0p 406s", "0p11z[406s]"},
		{"family", "11z0p", "5p11z"},
		{"fuzhou", "23m55p11z", "23m55p"},
	} {
		playing(t, "&rules="+c.rules).photographs(seen(c.seen)).do(UsePhoto{}, Enter{ModeHand}).writes(c.want)
	}
	if b := playing(t, "&rules=fuzhou").photographs(seen("23m11z")).do(UsePhoto{}).photographs(seen("23m11z")).do(UsePhoto{}); len(b.Game().LaidTiles()) != 2 {
		t.Errorf("two photos of one hand laid aside %v", b.Game().LaidTiles())
	}
}

func TestAReviewIsCorrected(t *testing.T) {
	east := ChooseFace{review.Face{Tile: engine.East}}
	playing(t, "").photographs(seen("23m55p 777z")).
		do(OpenSlot{1}, east, east, OpenSlot{2}, RemoveSlot{}, RemoveSlot{}, OpenSlot{}, east, OpenSlot{3}, Cancel{}, DeclareGroup{1, false}, UsePhoto{}).writes("55p11777z")
	// A set is offered for what it is now.
	playing(t, "").photographs(seen("55p 211z")).do(OpenSlot{3}, east, UsePhoto{}).writes("55p[111z]")
}

func TestTheRulesSettleACloseCallAndKeepTheDoubt(t *testing.T) {
	for _, c := range []struct {
		rules, seen string
		second      float64
		want        string
		doubts      int
	}{
		{"family", "11111m", 0.3, "1111m9p", 1},
		{"sichuan", "123m1z", 0.3, "123m9p", 1},
		{"family", "11111m", 0.01, "7z", 5}, // nothing is close, so it cannot be used
		{"sichuan", "123m1z", 0.01, "7z", 1},
		{"riichi", "123m1f", 0.3, "123m9p", 1},
	} {
		reading := seen(c.seen)
		last := reading.Tiles[len(reading.Tiles)-1].Guesses
		last[0].Chance, last[1].Chance = 0.7, c.second
		b := playing(t, "7z&rules="+c.rules).photographs(reading)
		if b.Review.Doubts() != c.doubts {
			t.Errorf("%+v: %d doubts", c, b.Review.Doubts())
		}
		b.do(UsePhoto{}).writes(c.want)
	}
}

func TestATileThatIsPutBackIsNotTheWinningOne(t *testing.T) {
	b := playing(t, "").photographs(seen("23m55p4m")).do(OpenSlot{1}, RemoveSlot{}, OpenSlot{}, ChooseFace{review.Face{Tile: 1}}, UsePhoto{})
	if got := b.writes("234m55p").Game().Drawn; got != kinds(t, "4m") {
		t.Errorf("the drawn tile is %v", got.Slice())
	}
}

func TestAWrongFileCostsNoReview(t *testing.T) {
	playing(t, "").photographs(seen("23m55p")).do(BeginPhoto{review.NoPicture}).says("cannot open").do(UsePhoto{}).writes("23m55p")
}

func TestAPhotoLeavesTheNewDealsQuestion(t *testing.T) {
	playing(t, "").do(Choose{engine.Wuhan}).photographs(seen("23m55p")).do(UsePhoto{}).asks(ModeFlip)
	playing(t, "").do(Enter{ModePung}).photographs(seen("23m55p")).do(UsePhoto{}).asks(ModeHand)
}
