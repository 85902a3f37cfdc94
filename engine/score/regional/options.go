package regional

import "github.com/tingpai/tingpai/engine"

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

var optionIDs = [...]string{
	"discard-wins", "no-wildcards-double", "seven-pairs-double", "self-draw-fan", "no-dealer-bonus", "full-shooter", "cheap-honours",
	"each-call", "two-wildcards", "all-pay-extras", "cheap-triplets", "cheap-eight-pairs", "all-pay", "discarder-pays-kong",
}

// AllOptions has every option.
const AllOptions engine.Set[Option] = 1<<len(optionIDs) - 1

// String returns the option's id, such as "discard-wins".
func (o Option) String() string {
	if !AllOptions.Has(o) {
		return "invalid"
	}
	return optionIDs[o]
}
