package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Key names an option, both as a key in links and as a flag of the command.
type Key string

// The keys, besides one for each form, which is the form's id.
const (
	KeyRules            Key = "rules"
	KeyIndicator        Key = "indicator"
	KeyPointing         Key = "indicator-mode"
	KeyWild             Key = "wild"
	KeySeen             Key = "seen"
	KeyVoid             Key = "void"
	KeyDistinctPairs    Key = "distinct-pairs"
	KeyPair258          Key = "pair-258"
	KeyFifthCopy        Key = "fifth-copy"
	KeyTwoSuits         Key = "two-suits"
	KeyWhiteStandsIn    Key = "white-stands-in"
	KeyWinningWildcards Key = "winning-wildcards"
)

// The values of a switch, and the value that empties a list or a choice.
const (
	On   = "1"
	Off  = "0"
	None = "none"
)

// Option is one part of a game, other than the hand, as text.
type Option struct {
	Key    Key
	Switch bool // its values are On and Off
	Get    func(*Game) string
	set    func(*Game, string) error
}

// OptionError says that an option cannot take a value.
type OptionError struct {
	Key     Key
	Value   string
	Choices string // the values that it can take, if Cause is nil
	Cause   error
}

func (e *OptionError) Error() string {
	if e.Cause != nil {
		return string(e.Key) + ": " + e.Cause.Error()
	}
	return string(e.Key) + ": " + strconv.Quote(e.Value) + " is not one of " + e.Choices
}

func (e *OptionError) Unwrap() error { return e.Cause }

// choices is the error of a setter whose value is not among them.
type choices string

func (c choices) Error() string { return string(c) }

// Set gives the option a value, or returns an [*OptionError] and changes nothing.
func (o Option) Set(g *Game, value string) error {
	next := *g
	err := o.set(&next, value)
	if err == nil {
		err = next.Rules().Validate()
	}
	if allowed, ok := err.(choices); ok { //nolint:errorlint // setters return it bare
		return &OptionError{Key: o.Key, Value: value, Choices: string(allowed)}
	}
	if err != nil {
		return &OptionError{Key: o.Key, Value: value, Cause: err}
	}
	*g = next
	return nil
}

// Lookup finds an option by its key.
func Lookup(key Key) (Option, bool) {
	for _, o := range Options {
		if o.Key == key {
			return o, true
		}
	}
	return Option{}, false
}

// Options lists every option in the order in which they must be set: the
// preset resets the rest, and an indicator displaces the preset's wild kind.
var Options = append([]Option{
	{Key: KeyRules, Get: func(g *Game) string { return g.Preset.String() }, set: setPreset},
	{Key: KeyIndicator, Get: func(g *Game) string { return listText(g.Indicator.Slice()) }, set: setIndicator},
	{Key: KeyPointing, Get: func(g *Game) string { return g.Pointing.String() }, set: setPointing},
	{Key: KeyWild, Get: func(g *Game) string { return listText(g.House.Wild.Slice()) }, set: setWild},
	{Key: KeySeen, Get: func(g *Game) string { return listText(g.SeenTiles()) }, set: setSeen},
	{Key: KeyVoid, Get: func(g *Game) string { return voidIDs[g.House.Void] }, set: setVoid},
	{Key: KeyWinningWildcards, Get: func(g *Game) string { return strconv.Itoa(int(g.House.WinningWildcards)) }, set: setWinning},
	ruleSwitch(KeyDistinctPairs, func(r *engine.Rules) *bool { return &r.DistinctPairs }),
	ruleSwitch(KeyPair258, func(r *engine.Rules) *bool { return &r.Pair258 }),
	ruleSwitch(KeyFifthCopy, func(r *engine.Rules) *bool { return &r.FifthCopy }),
	ruleSwitch(KeyTwoSuits, func(r *engine.Rules) *bool { return &r.TwoSuits }),
	ruleSwitch(KeyWhiteStandsIn, func(r *engine.Rules) *bool { return &r.WhiteStandsIn }),
}, formSwitches()...)

// SwitchText spells the state of a switch.
func SwitchText(on bool) string {
	if on {
		return On
	}
	return Off
}

func switchOption(key Key, get func(*Game) bool, set func(*Game, bool)) Option {
	return Option{
		Key: key, Switch: true,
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

func ruleSwitch(key Key, field func(*engine.Rules) *bool) Option {
	return switchOption(key,
		func(g *Game) bool { return *field(&g.House) },
		func(g *Game, on bool) { *field(&g.House) = on })
}

func formSwitches() []Option {
	var options []Option
	for form := range engine.Wildcards {
		options = append(options, switchOption(Key(form.String()),
			func(g *Game) bool { return g.House.Forms.Has(form) },
			func(g *Game, on bool) {
				if g.House.Forms = g.House.Forms.Without(form); on {
					g.House.Forms = g.House.Forms.With(form)
				}
			}))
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
	g.Choose(preset)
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
		g.House.Wild = 0
	}
	g.Indicator = engine.SetOf(tiles...)
	return nil
}

func setSeen(g *Game, text string) error {
	tiles, err := parseList(text)
	g.Seen = [engine.Kinds]uint8{}
	for _, t := range tiles {
		// Flowers and jokers lower no count. More than four of a kind is for
		// the engine to refuse, so the count only has to stay above four.
		if t < engine.Kinds {
			g.Seen[t] = min(g.Seen[t]+1, engine.Copies+1)
		}
	}
	return err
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

func setWinning(g *Game, text string) error {
	count, err := strconv.ParseUint(text, 10, 8)
	if err != nil || count > engine.MaxTiles {
		return choices("0-" + strconv.Itoa(engine.MaxTiles))
	}
	g.House.WinningWildcards = uint8(count)
	return nil
}
