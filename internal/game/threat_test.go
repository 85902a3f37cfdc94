package game

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestAnOpponentsRiichiIsFollowed(t *testing.T) {
	g := Decode("hand=123m456p789s11223z&rules=riichi&seen=9m")
	tile := func(id string) engine.Tile {
		tiles, _ := engine.ParseTiles(id)
		return tiles[0]
	}
	pung, _ := engine.NewMeld(engine.CalledTriplet, engine.East)
	for _, step := range []struct {
		name          string
		move          func() error
		against, seen string
	}{
		{"a tile seen before is the same tile", func() error { return g.NoteRiver(Left, tile("9m")) }, "left:9m", "9m"},
		{"a second copy is not", func() error { return g.NoteRiver(Left, tile("9m")) }, "left:99m", "99m"},
		{"an own discard passes", func() error { g.Discard(engine.West); return nil }, "left:99m:3z", "99m"},
		{"another river may be older", func() error { return g.NoteRiver(Right, engine.East) }, "left:99m:3z,right:1z", "99m1z"},
		{"a tile seen may be older", func() error { return g.See(tile("5s")) }, "left:99m:3z,right:1z", "99m5s1z"},
		{"and is taken back", func() error { g.Unsee(tile("5s")); return nil }, "left:99m:3z,right:1z", "99m1z"},
		{"a tile thrown passes both", func() error { return g.SeeThrown(tile("5s")) }, "left:99m:5s3z,right:1z:5s", "99m5s1z"},
		{"a slip passes neither", func() error { g.Unsee(tile("5s")); return nil }, "left:99m:3z,right:1z", "99m1z"},
		{"a called discard is still furiten", func() error { g.Noted = engine.SetOf(engine.East); return g.Take(engine.East, pung) }, "left:99m:3z,right::1z", "99m"},
		{"a river is among the tiles seen", func() error { g.Unsee(tile("9m")); return nil }, "left:9m:3z,right::1z", "9m"},
		{"the deal ends", func() error { g.NextDeal(); return nil }, None, None},
	} {
		err := step.move()
		if against, seen := getAgainst(&g), listText(g.Seen.Tiles()); err != nil || against != step.against || seen != step.seen {
			t.Fatalf("%s: against %s, seen %s, %v", step.name, against, seen, err)
		}
		if linked := Decode(g.Link()); linked.Threats != g.Threats || linked.Seen != g.Seen {
			t.Errorf("%s: %s loses something", step.name, g.Link())
		}
	}
}

func TestALinksRiversCountAsSeenOnce(t *testing.T) {
	g := Decode("rules=riichi&seen=1m&against=left:12m,across:2m")
	if seen := listText(g.Seen.Tiles()); seen != "122m" {
		t.Errorf("seen %s", seen)
	}
	if other := g.Under(New(engine.MCR)); len(g.Threatening()) != 2 || len(other.Threatening()) != 0 {
		t.Error("only rules with riichi have opponents in riichi")
	}
	for _, bad := range []string{"up:1m", "left:1x", "left:1m:1x"} {
		if _, err := ParseQuery("rules=riichi&against=" + bad).Game(); err == nil {
			t.Errorf("%s was read", bad)
		}
	}
}
