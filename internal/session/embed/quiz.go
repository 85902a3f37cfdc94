package embed

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
)

// Attempt is how far the reader has got with an article's quiz.
type Attempt struct {
	Picked   engine.TileSet
	Revealed bool // with tiles picked, they are marked too
}

// Pick picks a tile, or puts it back. Of discards there is only one.
func (a *Attempt) Pick(r *report.Report, t engine.Tile) {
	if a.Revealed || t > engine.Joker || !Options(r).Has(t) {
		return
	}
	tile := engine.SetOf(t)
	a.Picked ^= tile
	if r.Kind == report.Discarding {
		a.Picked &= tile
	}
}

// Check shows the answer, once something is picked.
func (a *Attempt) Check() { a.Revealed = a.Revealed || a.Picked != 0 }

// Options returns the tiles to pick from. They are whole suits, so as to
// give nothing away, and all of them unless only the one or two held can matter.
func Options(r *report.Report) engine.TileSet {
	rules := r.Game.Rules()
	held := engine.SetOf(r.Game.Hand.Concealed()...)
	if r.Kind == report.Discarding {
		return held
	} else if r.Kind != report.Ready && r.Kind != report.Far {
		return 0
	}
	var suits engine.TileSet
	count, deck := 0, rules.Deck.Tiles()&^engine.Flowers.Tiles()|rules.Wild
	for suit := engine.Characters; suit <= engine.Honours; suit++ {
		if held&suit.Tiles() != 0 {
			suits, count = suits|suit.Tiles(), count+1
		}
	}
	if r.Kind == report.Far || count > 2 || rules.Wild != 0 || (held|r.Improving)&^suits != 0 {
		return deck
	}
	return deck & suits
}

// Slips returns the tiles that the reader should have picked, and those that they should not have.
// A wild kind always helps, so it is not asked for. Any discard that is as good as the best is right.
func (a *Attempt) Slips(r *report.Report, author Author) (missed, wrong engine.TileSet) {
	picked, own, wild := a.Picked, author.Tiles(), r.Game.Rules().Wild
	if r.Kind != report.Discarding {
		right := cmp.Or(own, r.Improving)
		return right & Options(r) &^ picked &^ wild, picked &^ right &^ (wild & r.Improving)
	} else if own != 0 {
		return 0, picked &^ own
	}
	for _, d := range r.Advice {
		if asGoodAsBest(r, d) {
			picked = picked.Without(d.Tile)
		}
	}
	return 0, picked
}

// Result is how an attempt ended, as the page around the frame is told.
type Result string

// The results.
const (
	Open  Result = ""
	Right Result = "right"
	Wrong Result = "wrong"
	Shown Result = "shown" // the reader asked for the answer
)

// Result is Open until the answer is there to go by.
func (a *Attempt) Result(r *report.Report, author Author) Result {
	if !a.Revealed || r.Busy() {
		return Open
	}
	switch missed, wrong := a.Slips(r, author); {
	case a.Picked == 0:
		return Shown
	case missed|wrong != 0:
		return Wrong
	}
	return Right
}

// asGoodAsBest goes by what the answer goes by: the coach, or chances that overrule the tile counts, or those.
func asGoodAsBest(r *report.Report, d engine.Discard) bool {
	best, forced := r.Best(), r.Position.Useless()
	switch {
	case forced.Has(d.Tile) != forced.Has(best.Tile):
		return false
	case r.Outlook().Coached, r.Steered():
		return report.Percent(r.Likelihood(d.Tile)) == report.Percent(r.Likelihood(best.Tile))
	}
	return d.Shanten == best.Shanten && d.Left == best.Left
}
