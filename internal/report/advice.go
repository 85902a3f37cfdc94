package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// advise follows the engine's ranking, but leads with a discard that leaves
// something to draw, and changes a hand only for a gain. After riichi there is no choice.
func (r *Report) advise() []engine.Discard {
	ranked := r.Discards
	if bound := slices.IndexFunc(ranked, func(d engine.Discard) bool { return r.Game.Drawn.Has(d.Tile) && d.Shanten == engine.Ready }); bound >= 0 && r.Game.InRiichi() {
		return ranked[bound : bound+1]
	}
	forced := r.mustGo(ranked[0].Tile)
	lead := max(0, slices.IndexFunc(ranked, func(d engine.Discard) bool { return d.Left > 0 && r.mustGo(d.Tile) == forced }))
	best, rules := ranked[lead], r.Game.Rules()
	if drawn := slices.IndexFunc(ranked, func(d engine.Discard) bool {
		return r.Game.Drawn.Has(d.Tile) && d.Shanten == best.Shanten && d.Left == best.Left &&
			r.mustGo(d.Tile) == forced && !rules.IsWild(d.Tile)
	}); drawn >= 0 {
		lead = drawn
	}
	if lead == 0 {
		return ranked
	}
	return slices.Concat(ranked[lead:lead+1], ranked[:lead], ranked[lead+1:])
}

func (r *Report) mustGo(t engine.Tile) bool {
	return r.Position.Useless().Has(t)
}

// Throwing says what is done with a tile that leaves the hand.
func (r *Report) Throwing(t engine.Tile) text.Phrase {
	if r.Game.Lays().Has(t) {
		return text.LayTile
	}
	return text.DiscardTile
}

// ToLay returns the held tiles that no winning hand can have, and that are laid aside.
func (r *Report) ToLay() engine.TileSet {
	rules := r.Game.Rules()
	return engine.SetOf(r.Game.Hand.Concealed()...) & r.Game.Lays() &^ rules.Wild.With(engine.Joker)
}

// Distance says how far a hand is from ready.
func (r *Report) Distance(s engine.Shanten) string {
	if s == engine.Ready {
		return r.Voice.Say(text.IsReady)
	}
	return r.Voice.Count(text.FromReady, int(s), r.Voice.Number(int(s)))
}
