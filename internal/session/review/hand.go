package review

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/photo"
)

// added is the group of the tiles that the player adds. It is never offered as sets.
const added = -1

// Offer is a group of tiles that lie apart and make nothing but sets.
type Offer struct {
	Group    int
	Sets     []engine.Meld
	Declared bool
}

// tiles returns those of a group, less its flowers.
func (r *Review) tiles(group int) (tiles []engine.Tile) {
	for _, slot := range r.Slots {
		if slot.group == group && !slot.Tile.IsBonus() {
			tiles = append(tiles, slot.Tile)
		}
	}
	return tiles
}

// Offers lists them. If every group is one, the longest is taken for the concealed tiles.
func (r *Review) Offers(g *game.Game) (offers []Offer) {
	anyConcealed := false
	for i, slot := range r.Slots {
		tiles := r.tiles(slot.group)
		if len(tiles) == 0 || i > 0 && r.Slots[i-1].group == slot.group {
			continue
		}
		sets, whole := photo.Sets(tiles)
		chows := slices.ContainsFunc(sets, func(set engine.Meld) bool { return set.Kind() == engine.CalledRun })
		if whole && slot.group != added && (!chows || g.Customs().Chows) {
			offers = append(offers, Offer{slot.group, sets, !slices.Contains(r.concealed, slot.group)})
		} else {
			anyConcealed = true
		}
	}
	if !anyConcealed && offers != nil {
		longest := slices.MaxFunc(offers, func(a, b Offer) int { return len(a.Sets) - len(b.Sets) })
		offers = slices.DeleteFunc(offers, func(o Offer) bool { return o.Group == longest.Group })
	}
	return offers
}

// Declare says whether a group's sets are declared.
func (r *Review) Declare(group int, on bool) {
	if r.concealed = slices.DeleteFunc(r.concealed, func(other int) bool { return other == group }); !on {
		r.concealed = append(r.concealed, group)
	}
}

// IsDeclared reports whether a slot is in one of the offers that stand.
func (s *Slot) IsDeclared(offers []Offer) bool {
	return !s.Tile.IsBonus() && slices.ContainsFunc(offers, func(o Offer) bool { return o.Group == s.group && o.Declared })
}

// Game returns a game with these tiles as its hand, just as if they had been typed.
func (r *Review) Game(g game.Game) (game.Game, error) {
	offers, notation := r.Offers(&g), ""
	var aside game.Counts
	sets := map[int][]string{}
	for _, slot := range r.Slots {
		name := slot.Tile.String()
		if slot.Red {
			name = "0" + name[1:]
		}
		switch {
		case slot.IsDeclared(offers):
			sets[slot.group] = append(sets[slot.group], name)
		case g.Lays().Has(slot.Tile) && slot.Tile < engine.Kinds && !g.House.Deck.Tiles().Has(slot.Tile):
			aside[slot.Tile]++ // the game counts it as a flower
		case slot.group == added:
			notation = name + notation // the last tile is taken for the winning one
		default:
			notation += name
		}
	}
	for _, offer := range slices.DeleteFunc(offers, func(o Offer) bool { return !o.Declared }) {
		names := sets[offer.Group]
		for _, set := range offer.Sets {
			size := len(set.Tiles())
			notation, names = notation+"["+strings.Join(names[:size], "")+",1]", names[size:] // it was called from someone
		}
	}
	err := g.Retype(notation)
	for _, t := range aside.Tiles() {
		if err == nil && g.Laid[t] < aside[t] {
			err = g.Lay(t)
		}
	}
	return g, err
}
