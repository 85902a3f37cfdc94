package regional

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
)

// Option is a switch that some tables have.
type Option uint8

// The options.
const (
	DiscardWins Option = iota
	NoWildcardsDouble
	SevenPairsDouble
	SelfDrawFan
	NoDealerBonus
	FullShooter
	CheapHonours
	EachCall
	TwoWildcards
	AllPayExtras
	CheapTriplets
	CheapEightPairs
	AllPay
	DiscarderPaysKong
)

// AllOptions has every option that has a constant. See [OptionsOf] for a rule set's own.
const AllOptions engine.Set[Option] = 1<<(DiscarderPaysKong+1) - 1

// optionIDs has those options, and then any other that a game names.
var optionIDs = []games.Option{
	"discard-wins", "no-wildcards-double", "seven-pairs-double", "self-draw-fan", "no-dealer-bonus", "full-shooter", "cheap-honours",
	"each-call", "two-wildcards", "all-pay-extras", "cheap-triplets", "cheap-eight-pairs", "all-pay", "discarder-pays-kong",
}

var offered [len(games.All)]engine.Set[Option] // by preset

func init() {
	for preset := range offered {
		games.Of(uint8(preset)).EachOption(func(id games.Option) {
			if id == "" {
				return
			}
			if !slices.Contains(optionIDs, id) {
				optionIDs = append(optionIDs, id)
			}
			offered[preset] |= 1 << slices.Index(optionIDs, id)
		})
	}
}

// String returns the option's id, such as "discard-wins".
func (o Option) String() string {
	if int(o) >= len(optionIDs) {
		return "invalid"
	}
	return string(optionIDs[o])
}

// OptionsOf returns the options that a rule set's table offers.
func OptionsOf(preset engine.Preset) engine.Set[Option] {
	if int(preset) >= len(offered) {
		return 0
	}
	return offered[preset]
}

// applies reports whether a line of the rule book holds under the table's options.
func (t *Table) applies(with, unless games.Option) bool {
	on := func(id games.Option) bool { return t.config.Options.Has(Option(slices.Index(optionIDs, id))) }
	return (with == "" || on(with)) && (unless == "" || !on(unless))
}
