package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/text"
)

// way draws one split of a ready hand.
func (p painter) way(w advice.Way) app.UI { return p.blocks(w.Blocks) }

// blocks lays out a hand that is not complete. Under a partial set are the tiles that finish it.
func (p painter) blocks(blocks []advice.Block) app.UI {
	return newStrip("groups blocks", func(s *strip) {
		for _, b := range joinSingleBlocks(blocks) {
			kind, class := p.blockKind(b)
			name := p.Say(text.MeldName, kind, p.Tiles(b.Tiles))
			if b.Wants != 0 {
				name = p.Say(text.Wanting, name, p.AnyOf(b.Wants.Slice()))
			}
			s.open("div", "group "+class, picture(name)...)
			s.leaf("span", "kind", kind)
			s.open("div", "pieces")
			p.pictures(s, b.Tiles...)
			s.close("div")
			if b.Wants != 0 {
				s.open("div", "wants")
				p.pictures(s, b.Wants.Slice()...)
				s.close("div")
			}
			s.close("div")
		}
	})
}

func (p painter) blockKind(b advice.Block) (kind, class string) {
	switch {
	case b.Kind == advice.Partial:
		return p.Say(text.WaitShapes[b.Shape]), "partial"
	case b.Kind == advice.Loose:
		return p.Say(text.LooseTiles), "loose"
	case b.Kind == advice.Wild:
		return p.Say(text.WildTiles), ""
	case b.Declared && b.Group != engine.Kong:
		return p.Meld(calls[b.Group]), "declared"
	case b.Declared:
		return p.Group(b.Group), "declared"
	}
	return p.Group(b.Group), ""
}

// joinSingleBlocks puts neighbouring singles of one suit together, as a player would.
func joinSingleBlocks(blocks []advice.Block) (joined []advice.Block) {
	single := func(b advice.Block) bool { return b.Kind == advice.Finished && b.Group == engine.Single }
	for _, b := range blocks {
		if last := len(joined) - 1; last >= 0 && single(b) && single(joined[last]) && b.Tiles[0].Suit() == joined[last].Tiles[0].Suit() {
			joined[last].Tiles = append(slices.Clip(joined[last].Tiles), b.Tiles...)
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}
