package games

// Step is a part of a tariff, with its number.
type Step struct {
	Part         Part
	N            int
	OnRepeats    []int // in place of N after one repeat, two, and so on; the last holds from there
	Big, Small   bool  // only for a hand with a big item, or without one
	With, Unless Option
}

// Part is one rule about payments.
type Part uint8

// These parts change what a loser owes for a win. It starts as the total, and
// they apply in the order in which a game lists them.
const (
	Doubling         Part = iota // 2^total
	Tapering                     // 2^total up to 4, and from there doubling for every two
	Flat                         // an item that stands Alone is paid as it is, and no later part applies
	Extras                       // the rows' extras, of N each, are set aside, and added last for whoever is liable
	AllHard                      // 德中德 doubles it, and brings one more extra
	Base                         // 底: add N, or what the house says
	PerHit                       // 买马, 扎码: add N for each turned tile that hits
	SelfDrawAdds                 // N
	SelfDrawAtLeast              // N
	SelfDrawPercent              // N%, rounded up
	DiscarderPercent             // N% from the discarder, rounded up
	DealerTimes                  // ×N to or from the dealer
	DealerAdds                   // N
	DealerPerRepeat              // add N for each repeat
	DealerPerUnit                // add 1 for each N points, and at least 1
	Birds                        // 扎鸟: each turned tile that names the winner or the loser doubles it
	OwnFan                       // each fan of the loser's own doubles it
	Stakes                       // 坐庄, 拉庄: each stake doubles a payment with the dealer, for a kong too
	Ceiling                      // N at most

	// These apply wherever they are listed.

	EveryonePays      // on a discard too
	EveryonePaysGold  // for rob-gold
	EveryonePaysExtra // on a discard too
	RobbedPaysAll     // a robbed kong's owner pays every share
	Turned            // N tiles are turned after a win
	Least             // a win stands only if each loser owes N, or what the house says
	Topped            // each pays the cap at most, or N thirds of it if all reach it
	DiscarderPaysKong // a called kong's discarder pays alone
	Bloody            // 血战: winners retire, kongs are refunded, and a drawn deal is settled
	Pig               // 花猪: N to each opponent for still holding the void suit
	HeldFlipped       // N from each opponent for each wildcard of the flipped kind
	HeldNext          // and for each of the next kind
	HeldBooms         // from N on, n for those becomes n(n−3); a sole holder doubles it

	// Parts is their number.
	Parts
)
