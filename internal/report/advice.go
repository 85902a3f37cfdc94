package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// advise follows the engine's ranking, but leads with a discard that leaves
// something to draw, and changes a hand only for a gain.
func (r *Report) advise() []engine.Discard {
	ranked := r.Discards
	mustGo := r.inVoid(ranked[0].Tile)
	lead := max(0, slices.IndexFunc(ranked, func(d engine.Discard) bool { return d.Left > 0 && r.inVoid(d.Tile) == mustGo }))
	best, rules := ranked[lead], r.Game.Rules()
	if drawn := slices.IndexFunc(ranked, func(d engine.Discard) bool {
		return r.Game.Drawn.Has(d.Tile) && d.Shanten == best.Shanten && d.Left == best.Left &&
			r.inVoid(d.Tile) == mustGo && !rules.IsWild(d.Tile)
	}); drawn >= 0 {
		lead = drawn
	}
	if lead == 0 {
		return ranked
	}
	return slices.Concat(ranked[lead:lead+1], ranked[:lead], ranked[lead+1:])
}

func (r *Report) inVoid(t engine.Tile) bool {
	rules := r.Game.Rules()
	return rules.Void.Tiles().Has(t) && !rules.IsWild(t)
}

// Distance says how far a hand is from ready.
func (r *Report) Distance(s engine.Shanten) string {
	if s == engine.Ready {
		return r.Voice.Say(text.IsReady)
	}
	return r.Voice.Count(text.FromReady, int(s), r.Voice.Number(int(s)))
}

// Prospect counts the tiles that win or help after a discard.
func (r *Report) Prospect(d engine.Discard) string {
	if d.Shanten == engine.Ready {
		return r.Voice.Count(text.WinningLeft, d.Left)
	}
	return r.Voice.Count(text.UsefulLeft, d.Left)
}
