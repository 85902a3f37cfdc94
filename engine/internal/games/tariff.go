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
	CapCeiling                   // 2^cap at most
	DeclaredPayer                // add 1, within the cap, if the payer has declared ready and the winner has not
	LiableDealerAdds             // N, if the dealer wins, or pays for a self-draw or their own discard
	OthersPercent                // N% from each who did not discard, rounded up; a self-draw is paid in full
	RobbedTimes                  // ×N from a robbed kong's owner
	Raises                       // 漂: add what the winner and the payer have each put up
	Horse                        // 买马: a self-draw adds the pips of a turned tile

	// These apply wherever they are listed.

	EveryonePays      // on a discard too
	EveryonePaysGold  // for rob-gold
	EveryonePaysExtra // on a discard too
	RobbedPaysAll     // a robbed kong's owner pays every share
	DiscarderPaysAll  // every share
	UndeclaredPaysAll // so does one who has not declared ready
	LiablePaysAll     // 包
	BothDeclared      // DeclaredPayer counts even if the winner has declared
	Bound             // 承包: the winner's partner alone pays N times for a self-draw, and once more on a discard
	Turned            // N tiles are turned after a win
	Least             // a win stands only if each loser owes N, or what the house says
	Topped            // each pays the cap at most, or N thirds of it if all reach it
	DiscarderPaysKong // a called kong's discarder pays alone
	KongsByPips       // a kong pays so many times as its tile has pips
	DearKongs         // one of 1筒, 1条 or dragons pays N times
	KongsAtWin        // kongs are paid only once somebody wins
	ReadyCollect      // and only to those who are ready; the others pay them for their own
	Chickens          // 鸡, settled in that way: 1 each, and N more for the first one thrown
	Bites             // 咬: N from each for a pair of bonus tiles, and twice that for a set of four
	Bloody            // 血战: winners retire, and kongs are refunded
	DrawSettled       // 查叫: in a drawn deal, whoever is not ready pays each who is for their best wait
	Pig               // 花猪: N to each opponent for still holding the void suit
	HeldFlipped       // N from each opponent for each wildcard of the flipped kind
	HeldNext          // and for each of the next kind
	HeldBooms         // from N on, n for those becomes n(n−3); a sole holder doubles it

	// Parts is their number.
	Parts
)
