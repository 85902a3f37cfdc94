package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// SwitchText spells the state of a switch.
func SwitchText(on bool) string {
	if on {
		return On
	}
	return Off
}

func switchOption(key Key, scope Scope, get func(*Game) bool, set func(*Game, bool)) Option {
	return Option{
		Key: key, Scope: scope, Switch: true,
		Get: func(g *Game) string { return SwitchText(get(g)) },
		set: func(g *Game, value string) error {
			on, err := strconv.ParseBool(value)
			if err != nil {
				return choices(On + ", " + Off)
			}
			set(g, on)
			return nil
		},
	}
}

func fieldSwitch(key Key, scope Scope, field func(*Game) *bool) Option {
	return switchOption(key, scope,
		func(g *Game) bool { return *field(g) },
		func(g *Game, on bool) { *field(g) = on })
}

func kindsOption(key Key, scope Scope, field func(*Game) *engine.TileSet) Option {
	return Option{
		Key: key, Scope: scope,
		Get: func(g *Game) string { return listText(field(g).Slice()) },
		set: func(g *Game, text string) error {
			tiles, err := parseList(text)
			*field(g) = engine.SetOf(tiles...)
			return err
		},
	}
}

func countsOption(key Key, field func(*Game) *Counts) Option {
	return Option{
		Key: key, Scope: OfDeal, List: true,
		Get: func(g *Game) string { return listText(field(g).Tiles()) },
		set: func(g *Game, text string) (err error) {
			*field(g), err = parseCounts(text)
			return err
		},
	}
}

func parseCounts(text string) (counts Counts, err error) {
	tiles, err := parseList(text)
	for _, t := range tiles {
		// Flowers and jokers lower no count. More than four of a kind is for
		// the engine to refuse, so the count only has to stay above four.
		if t < engine.Kinds {
			counts[t] = min(counts[t]+1, engine.Copies+1)
		}
	}
	return counts, err
}

func memberSwitch[T ~uint8](key Key, member T, field func(*Game) *engine.Set[T]) Option {
	return switchOption(key, OfTable,
		func(g *Game) bool { return field(g).Has(member) },
		func(g *Game, on bool) {
			if *field(g) = field(g).Without(member); on {
				*field(g) = field(g).With(member)
			}
		})
}

func formSwitches() []Option {
	var options []Option
	for _, form := range engine.SwitchableForms().Slice() {
		options = append(options, memberSwitch(Key(form.String()), form, func(g *Game) *engine.Set[engine.Form] { return &g.House.Forms }))
	}
	return options
}

// PresetIDs lists the ids of the presets, for messages.
func PresetIDs() string {
	var ids []string
	for _, preset := range engine.Presets() {
		ids = append(ids, preset.String())
	}
	return strings.Join(ids, ", ")
}

func setPreset(g *Game, id string) error {
	preset, ok := engine.LookupPreset(strings.ToLower(id))
	if !ok {
		return choices(PresetIDs())
	}
	fresh := New(preset)
	fresh.Play = g.Play
	*g = fresh
	return nil
}

func listText(tiles []engine.Tile) string {
	if len(tiles) == 0 {
		return None
	}
	return engine.FormatTiles(tiles...)
}

func parseList(text string) ([]engine.Tile, error) {
	if text == None {
		return nil, nil
	}
	return engine.ParseTiles(text)
}

func setWild(g *Game, text string) error {
	tiles, err := parseList(text)
	g.House.Wild = engine.SetOf(tiles...).Without(engine.Joker) // a joker is wild without being named
	return err
}

func setIndicator(g *Game, text string) error {
	tiles, err := parseList(text)
	switch {
	case err != nil:
		return err
	case len(tiles) > 1:
		return choices("1-9m, 1-9p, 1-9s, 1-7z, " + None)
	case len(tiles) == 1:
		g.setFlips(true)
	}
	g.Indicator = engine.SetOf(tiles...)
	return nil
}

func choose[T ~uint8](field *T, ids []string, id string) error {
	i := slices.Index(ids, strings.ToLower(id))
	if i < 0 {
		return choices(strings.Join(ids, ", "))
	}
	*field = T(i)
	return nil
}

func setPointing(g *Game, id string) error { return choose(&g.Pointing, pointingIDs, id) }

var voidIDs = []string{engine.NoSuit: None, engine.Characters: "m", engine.Dots: "p", engine.Bamboo: "s"}

func setVoid(g *Game, id string) error { return choose(&g.House.Void, voidIDs, id) }
