package advice

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Layout shows a hand as a player would sort it, toward the form that it is
// nearest: finished and partial sets, then wildcards and loose tiles, then
// declared sets. It is one good way among several. A hand that does not fit its rules has no blocks.
func Layout(hand engine.Hand, rules engine.Rules) (engine.Form, []Block) {
	p, err := engine.NewPosition(hand, rules)
	if err != nil {
		return engine.Standard, nil
	}
	form, planned := engine.Standard, []Block(nil)
	if target, found := otherTarget(hand, rules); found {
		form, planned = target.Form, planToward(target)
	} else {
		planned = standardPlan(&p, rules, len(hand.Concealed())/3)
	}

	var blocks []Block
	for _, b := range planned {
		if b, held := take(&hand, rules, b); held {
			blocks = append(blocks, b)
		}
	}
	wild, loose := Block{Kind: Wild}, Block{Kind: Loose}
	for _, t := range hand.Concealed() {
		if rules.IsWild(t) {
			wild.Tiles = append(wild.Tiles, t)
		} else {
			loose.Tiles = append(loose.Tiles, t)
		}
	}
	for _, b := range [...]Block{wild, loose} {
		if b.Tiles != nil {
			blocks = append(blocks, b)
		}
	}
	for m, part := range p.Declared() {
		blocks = append(blocks, Block{Group: part.Kind, Declared: true, Tiles: m.Tiles()})
	}
	return form, blocks
}

// take moves the tiles that play a block's faces from the hand to the block, if all are there.
func take(hand *engine.Hand, rules engine.Rules, b Block) (Block, bool) {
	rest := *hand
	b.Tiles = slices.Clone(b.Tiles)
	for i, t := range b.Tiles {
		if t == rules.WhiteFace() {
			t = engine.White
		}
		if rules.IsWild(t) || rest == rest.Without(t) {
			return b, false
		}
		rest, b.Tiles[i] = rest.Without(t), t
	}
	*hand = rest
	return b, true
}

// otherTarget finds a nearest complete hand, if that is nearer than any standard one.
func otherTarget(hand engine.Hand, rules engine.Rules) (engine.Reading, bool) {
	rules.WinningWildcards = 0 // such a win has no blocks
	standard := rules
	standard.Forms &= engine.SetOf(engine.Standard)
	p, _ := engine.NewPosition(hand, rules)
	if plain, err := engine.NewPosition(hand, standard); p.Stage() == engine.Entering || err == nil && plain.Shanten() <= p.Shanten() {
		return engine.Reading{}, false
	}
	for !p.Complete() {
		if p.Stage() == engine.Drawn {
			hand = hand.Without(p.Discards()[0].Tile)
		} else if _, useful := p.Improving(); useful != 0 {
			hand, _ = hand.With(useful.Slice()[0]) // a copy is left
		} else {
			break
		}
		p, _ = engine.NewPosition(hand, rules)
	}
	for split := range p.Splits() {
		return p.Reading(split), true
	}
	return engine.Reading{}, false
}

// planToward lists the concealed groups of a target.
func planToward(target engine.Reading) (blocks []Block) {
	for _, g := range target.Groups {
		b := Block{Group: g.Kind}
		for _, piece := range g.Pieces {
			b.Tiles = append(b.Tiles, piece.Face)
		}
		if !g.Declared {
			blocks = append(blocks, b)
		}
		if g.Kind == engine.Pair && target.Form == engine.ThirteenOrphans {
			blocks = append(blocks, Block{Group: engine.Single, Tiles: b.Tiles[:1]}) // in case only one is held
		}
	}
	return blocks
}
