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
var optionIDs = func() []games.Option {
	ids := []games.Option{
		"discard-wins", "no-wildcards-double", "seven-pairs-double", "self-draw-fan", "no-dealer-bonus", "full-shooter", "cheap-honours",
		"each-call", "two-wildcards", "all-pay-extras", "cheap-triplets", "cheap-eight-pairs", "all-pay", "discarder-pays-kong",
	}
	for _, preset := range engine.Presets() {
		for _, id := range games.Of(preset).Options() {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}()

// String returns the option's id, such as "discard-wins".
func (o Option) String() string {
	if int(o) >= len(optionIDs) {
		return "invalid"
	}
	return string(optionIDs[o])
}

// OptionsOf returns the options that a rule set's table offers.
func OptionsOf(preset engine.Preset) (options engine.Set[Option]) {
	for _, id := range games.Of(preset).Options() {
		options |= 1 << slices.Index(optionIDs, id)
	}
	return options
}

// applies reports whether a line of the rule book holds under the table's options.
func (t *Table) applies(with, unless games.Option) bool {
	on := func(id games.Option) bool { return t.config.Options.Has(Option(slices.Index(optionIDs, id))) }
	return (with == "" || on(with)) && (unless == "" || !on(unless))
}
