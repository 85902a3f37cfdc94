package regional

// tariff is how a table pays. The zero tariff has the discarder pay the total,
// or on a self-draw each opponent. [Table.PayWin] is the formula.
type tariff struct {
	curve      curve // from a total to points
	base       int   // added to them
	selfDrawn  int   // added on a self-draw
	leastDrawn int   // the least that a self-draw is worth

	everyonePays bool // on a discard too
	robbedPays   bool // a robbed kong's owner pays for all
	robGold      bool // everyone pays for that item

	// Percentages for the discarder, the same with a big item, and on a self-draw. 0 changes nothing.
	discarder, bigDiscarder, drawn int

	dealer dealerTerms

	turned   int  // tiles turned after a win
	perHit   int  // added for each of the winner's
	birds    bool // or each doubles its seat's payments
	ownFan   bool // a loser's own fan doubles that payment
	least    int  // the win stands only if each owes this
	topped   int  // thirds of the cap, which limits each payment, when all reach it
	ceiling  int  // limits each payment, before extras
	extra    int  // for each item that has one, outside the doubling
	allExtra bool // everyone pays extras, on a discard too

	kongs      [WildKong + 1]int
	kongShared bool // every opponent pays for a called kong
	stakes     bool
	bloody     bool // winners retire, kongs are refunded, and a drawn deal is settled
	pig        int  // for still holding the void suit

	perFlipped, perNext int // for each wildcard held
	heldBoomsAt         int // from here n becomes n(n−3), and a sole holder doubles it
}

// dealerTerms change a payment to or from the dealer.
type dealerTerms struct {
	times          [4]int // by repeats; the last that is not 0 holds from there on
	add, perRepeat int
	perUnit        int // 1 is added for each so many points, and at least 1
}

type curve uint8

const (
	straight curve = iota
	doubling       // 2^total
	tapering       // the same up to 4, then doubling for every two
)

// amendment is what an option does to a tariff.
type amendment struct {
	option Option
	amend  func(*tariff)
}

func (t *Table) tariff() *tariff {
	p := t.design.pays
	for _, a := range t.design.amendments {
		if t.options.Has(a.option) {
			a.amend(&p)
		}
	}
	if p.base > 0 {
		p.base = t.config.Base.Or(p.base)
	}
	if p.least > 0 {
		p.least = t.config.Least.Or(p.least)
	}
	return &p
}
