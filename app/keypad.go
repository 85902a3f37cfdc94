package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session"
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
	// Lays puts a key for laying tiles aside in its place.
	Lays bool
	// Reds puts the key for a red five there.
	Reds bool
}

func (v *view) pad() app.UI {
	return labelled(el("section", "pad", v.toolbar(), v.keypad()), v.Say(text.Keypad))
}

func (v *view) keypad() app.UI {
	mode := v.session.Mode
	row := func(tiles engine.TileSet) *keyRow {
		r := &keyRow{Painter: v.painter}
		for _, t := range tiles.Slice() {
			r.Keys = append(r.Keys, key{t, uint8(v.game.Used(t)), mode.Offers(v.game, t)})
		}
		return r
	}
	lastTiles := (engine.Honours.Tiles() & (v.game.House.Deck.Tiles() | v.game.Lays())).With(engine.Joker)
	if mode == session.ModeFlowers {
		lastTiles = engine.Flowers.Tiles()
	}
	last := row(lastTiles)
	last.FlowersShown = mode == session.ModeFlowers
	last.Flowers = v.game.Customs().Flowers || last.FlowersShown
	last.Lays = !last.Flowers && v.game.Lays() != 0
	last.Reds = !last.Flowers && !last.Lays && v.game.Uses(score.FactRed)
	keypad := el("div", "keypad", row(engine.Characters.Tiles()), row(engine.Dots.Tiles()), row(engine.Bamboo.Tiles()), last)
	// While the keys discard, a double tap would draw a tile and throw it, or throw it and draw it again.
	if mode.Lasts() && mode != session.ModeFlowers && !mode.Throws(v.game) {
		keypad = with(keypad, repeats)
	}
	return keypad
}

func (r *keyRow) Render() app.UI {
	p := r.Painter
	var keys []app.UI
	for _, k := range r.Keys {
		class, name := p.class(k.Tile), p.name(k.Tile)
		if k.Tile == engine.Joker && k.Used == 0 {
			class = face(k.Tile)
		}
		b := button("key", does(session.Press{Tile: k.Tile}), el("span", class)).Attr("data-key", k.Tile.String())
		if k.Used > 0 {
			b, name = b.Attr("data-used", strconv.Itoa(int(k.Used))), p.Count(text.KeyUsed, int(k.Used), name)
		}
		if !k.Offered {
			b = b.Attr("aria-disabled", "true")
		}
		keys = append(keys, labelled(b, name))
	}
	if r.Flowers {
		swap := session.Enter{Mode: session.ModeFlowers}
		if r.FlowersShown {
			swap.Mode = session.ModeHand
		}
		keys = append(keys, with(button("key more", does(swap), el("span", "tile f r5 suit"), el("span", "tile f r1 suit")),
			named(p.Say(text.Flowers)), attribute{"title", p.Say(text.Flowers)}, flag("aria-pressed", r.FlowersShown)))
	}
	if r.Lays {
		keys = append(keys, with(button("key more lay", enters(session.ModeLay), iconLay.draw()), named(p.Say(text.LayAside)), attribute{"title", p.Say(text.LayAside)}))
	}
	if r.Reds {
		label := p.Say(text.RedFive)
		keys = append(keys, with(button("key", enters(session.ModeRed), el("span", face(game.Five(1))+" red")), named(label), attribute{"title", label}))
	}
	return el("div", "keys", keys...)
}
