package app

import (
	"slices"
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

// extra is a key that is no tile.
type extra uint8

const (
	flowersKey      extra = iota // swaps the honours for the flowers
	flowersShownKey              // and back
	layKey
	redKey
)

// rowWidth is the most keys in a row.
const rowWidth = 9

// keyRow is a component so that a tap redraws only the row that it changed.
type keyRow struct {
	app.Compo
	Painter painter
	Keys    []key
	Extras  engine.Set[extra]
	Lays    engine.TileSet // what its layKey may lay aside
}

func (v *view) pad() app.UI {
	return labelled(el("section", "pad", v.toolbar(), v.keypad()), v.Say(text.Keypad))
}

// keyRows has the tiles of each row: those of the deck, or in place of the last rows the bonus tiles.
func (v *view) keyRows() (rows []engine.TileSet) {
	tiles := v.game.House.Deck.Tiles() | v.game.Lays()
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		if tiles&suit.Tiles() != 0 {
			rows = append(rows, tiles&suit.Tiles())
		}
	}
	if v.session.Mode != session.ModeFlowers {
		return append(rows, (tiles & engine.Honours.Tiles()).With(engine.Joker))
	}
	if v.game.House.Animals || v.game.Hand.Bonus()&engine.Animals.Tiles() != 0 {
		rows[len(rows)-1] = engine.Animals.Tiles()
	}
	return append(rows, engine.Flowers.Tiles())
}

func (v *view) extraKeys() (extras []extra) {
	switch {
	case v.session.Mode == session.ModeFlowers:
		return []extra{flowersShownKey}
	case v.game.Customs().Flowers:
		return []extra{flowersKey}
	case v.game.Lays() != 0:
		extras = []extra{layKey}
	}
	if v.game.Uses(score.FactRed) {
		extras = append(extras, redKey)
	}
	return extras
}

func (v *view) keypad() app.UI {
	mode, extras := v.session.Mode, v.extraKeys()
	tiles := v.keyRows()
	rows := make([]app.UI, len(tiles))
	for i, kinds := range slices.Backward(tiles) {
		r := &keyRow{Painter: v.painter}
		for t := range kinds.All() {
			r.Keys = append(r.Keys, key{t, uint8(v.game.Used(t)), mode.Offers(v.game, t)})
		}
		// The extra keys go into the lowest rows that have room.
		for ; len(extras) > 0 && kinds.Len()+r.Extras.Len() < rowWidth; extras = extras[:len(extras)-1] {
			r.Extras, r.Lays = r.Extras.With(extras[len(extras)-1]), v.game.Lays()
		}
		rows[i] = r
	}
	class := "keypad"
	if len(rows) < int(engine.Honours) {
		class += " short"
	}
	keypad := el("div", class, rows...)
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
	for e := range r.Extras.All() {
		keys = append(keys, r.extraKey(e))
	}
	return el("div", "keys", keys...)
}

func (r *keyRow) extraKey(e extra) app.UI {
	p := r.Painter
	titled := func(b app.HTMLElem, label string) app.HTMLElem {
		return with(b, named(label), attribute{"title", label})
	}
	switch {
	case e == redKey:
		return titled(button("key", enters(session.ModeRed), el("span", face(game.Five(1))+" red")), p.Say(text.RedFive))
	case e == layKey && r.Lays.Len() == 1: // there is nothing to ask
		t := r.Lays.Slice()[0]
		return titled(button("key lays-one", does(session.Lay{Tile: t}), iconLay.draw(), el("span", face(t))), p.Say(text.LayTile, p.Tile(t))).Attr("data-lay", t.String())
	case e == layKey:
		return titled(button("key more lay", enters(session.ModeLay), iconLay.draw()), p.Say(text.LayAside))
	}
	swap := session.ModeFlowers
	if e == flowersShownKey {
		swap = session.ModeHand
	}
	b := button("key more", enters(swap), el("span", "tile f r5 suit"), el("span", "tile f r1 suit"))
	return with(titled(b, p.Say(text.Flowers)), flag("aria-pressed", e == flowersShownKey))
}
