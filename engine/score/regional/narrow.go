package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// needlessFaces returns faces that some best reading does without, at a table whose
// items all hold in any suit. With 34567m, 1p and eight wildcards, a run of wildcards
// is worth no more in dots or bamboo than in characters, so only the faces near 1p are tried there.
func needlessFaces(h *score.Hand) engine.TileSet {
	rules := h.Rules
	if h.Form != engine.Standard || !rules.FifthCopy || rules.Barred != 0 || rules.TwoSuits || rules.Void != engine.NoSuit ||
		rules.WhiteStandsIn || mask.Numbered&^rules.Deck.Tiles() != 0 {
		return 0
	}
	natural := (engine.SetOf(h.Real.Concealed()...)&^rules.Wild | h.Faces) & mask.Numbered
	// A wildcard that is thrown may have to play its own face.
	anchors := natural | engine.SetOf(h.Win)&mask.Numbered
	choices := natural
	if choices == 0 {
		choices = anchors
	}
	home, needed := suits[0], engine.TileSet(mask.Honours)
	for _, suit := range suits {
		if (suit & choices).Len() > (home & choices).Len() {
			home = suit
		}
		own := suit & anchors
		needed |= suit & (own | own<<1 | own<<2 | own>>1 | own>>2)
	}
	return ^(needed | home)
}
