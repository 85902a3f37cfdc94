package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// key is all that decides how one key is drawn.
type key struct {
	Tile    engine.Tile
	Used    uint8
	Offered bool
}

// keyRow is a component so that a tap redraws only the row that it changed.
type keyRow struct {
	app.Compo
	Painter painter
	Keys    []key
	// Flowers adds the key that swaps the honours for the flowers, and back.
	Flowers, FlowersShown bool
	// Voids puts the choice of void suit, made for each deal, where the honours would be.
	Voids bool
	Void  engine.Suit
}

func renderKeypad(s *state) app.UI {
	deck := s.game.House.Deck
	row := func(tiles engine.TileSet) *keyRow {
		r := &keyRow{Painter: newPainter(s)}
		for _, t := range tiles.Slice() {
			r.Keys = append(r.Keys, key{t, uint8(s.game.Used(t)), s.mode.offers(&s.game, t)})
		}
		return r
	}
	lastTiles := (engine.Honours.Tiles() & deck.Tiles()).With(engine.Joker)
	if s.mode == modeFlowers {
		lastTiles = engine.Flowers.Tiles()
	}
	last := row(lastTiles)
	last.Flowers, last.FlowersShown = deck == engine.FullDeck, s.mode == modeFlowers
	last.Voids, last.Void = deck == engine.SuitsOnly && s.game.House.TwoSuits, s.game.House.Void
	return el("div", "keypad", row(engine.Characters.Tiles()), row(engine.Dots.Tiles()), row(engine.Bamboo.Tiles()), last)
}

func (r *keyRow) Render() app.UI {
	p := r.Painter
	var keys []app.UI
	for suit := engine.Characters; r.Voids && suit <= engine.Bamboo; suit++ {
		value := suit.String()
		if suit == r.Void {
			value = game.None
		}
		keys = append(keys, choice(doOption.on("void="+value), p.Lang.Say(text.VoidIn, p.Lang.Suit(suit)), suit == r.Void))
	}
	for _, k := range r.Keys {
		id, name := k.Tile.String(), p.name(k.Tile)
		b := button("key", doKey.on(id), p.picture(k.Tile)).Attr("data-key", id)
		if k.Used > 0 {
			b, name = b.Attr("data-count", number(k.Used)), p.Lang.Count(text.KeyUsed, int(k.Used), name)
		}
		if !k.Offered {
			b = b.Attr("aria-disabled", "true")
		}
		keys = append(keys, labelled(b, name))
	}
	if r.Flowers {
		keys = append(keys, button("key more", modeFlowers.toggle(r.FlowersShown), say("span", "", p.Lang.Say(text.Flowers))).
			Attr("aria-pressed", strconv.FormatBool(r.FlowersShown)))
	}
	return el("div", "keys", keys...)
}
