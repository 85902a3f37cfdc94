package report

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/text"
)

// advise lists the discards as the engine orders them by tile counts.
func (r *Report) advise() []engine.Discard {
	situation := r.Game.Situation()
	return advice.ByCounts(&situation, &r.Position, r.Discards)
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
