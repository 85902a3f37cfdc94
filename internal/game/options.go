package game

import (
	"cmp"
	"slices"
	"strconv"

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
	KeyDiscarded        Key = "discarded"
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

// Scope is a set of the two parts of a game, which are stored apart.
type Scope uint8

// The parts.
const (
	OfTable Scope = 1 << iota // what outlasts a deal
	OfDeal
)

// Option is one part of a game, other than the hand, as text.
type Option struct {
	Key    Key
	Scope  Scope
	Switch bool // its values are On and Off
	List   bool // its value is any number of tiles
	// Private options change no answer. They are saved, but are neither flags nor written into links.
	Private bool
	// OfMatch options change no answer either, but go into links, so that a table can share its rules.
	OfMatch bool
	Get     func(*Game) string
	set     func(*Game, string) error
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
		err = cmp.Or(next.Rules().Validate(), next.builtTable().err)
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
var Options = slices.Concat([]Option{
	{Key: KeyRules, Scope: OfTable, Get: func(g *Game) string { return g.Preset.String() }, set: setPreset},
	private(switchOption("flips", OfTable, func(g *Game) bool { return g.Flips }, (*Game).setFlips)),
	{Key: KeyIndicator, Scope: OfDeal, Get: func(g *Game) string { return listText(g.Indicator.Slice()) }, set: setIndicator},
	private(kindsOption("displaced", OfTable, func(g *Game) *engine.TileSet { return &g.Displaced })),
	{Key: KeyPointing, Scope: OfTable, Get: func(g *Game) string { return g.Pointing.String() }, set: setPointing},
	{Key: KeyWild, Scope: OfTable, List: true, Get: func(g *Game) string { return listText(g.House.Wild.Slice()) }, set: setWild},
	countsOption(KeySeen, func(g *Game) *Counts { return &g.Seen }),
	countsOption(KeyDiscarded, func(g *Game) *Counts { return &g.Discarded }),
	{Key: KeyAgainst, Scope: OfDeal, Get: getAgainst, set: setAgainst},
	private(kindsOption("noted", OfDeal, func(g *Game) *engine.TileSet { return &g.Noted })),
	private(fieldSwitch("moved", OfDeal, func(g *Game) *bool { return &g.Moved })),
	{Key: KeyDraws, Scope: OfDeal, Get: getDraws, set: setDraws},
	{Key: KeyVoid, Scope: OfDeal, Get: func(g *Game) string { return voidIDs[g.House.Void] }, set: setVoid},
	numberOption(KeyWinningWildcards, OfTable, engine.MaxTiles, func(g *Game) *uint8 { return &g.House.WinningWildcards }),
	fieldSwitch(KeyDistinctPairs, OfTable, func(g *Game) *bool { return &g.House.DistinctPairs }),
	fieldSwitch(KeyPair258, OfTable, func(g *Game) *bool { return &g.House.Pair258 }),
	fieldSwitch(KeyFifthCopy, OfTable, func(g *Game) *bool { return &g.House.FifthCopy }),
	fieldSwitch(KeyTwoSuits, OfTable, func(g *Game) *bool { return &g.House.TwoSuits }),
	fieldSwitch(KeyWhiteStandsIn, OfTable, func(g *Game) *bool { return &g.House.WhiteStandsIn }),
}, formSwitches(), factOptions(), sittingOptions(), riichiOptions(), matchOptions(), tableOptions(), courseOptions())

func private(o Option) Option {
	o.Private = true
	return o
}
