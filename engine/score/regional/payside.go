package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
)

// KongKind is how a kong was made.
type KongKind uint8

// The kinds of kong.
const (
	noKong     KongKind = iota
	CalledKong          // with a discard
	AddedKong           // with a fourth tile added to a called triplet
	ConcealedKong
	WildKong    // of four wildcards; see [TermWildKong]
	SpecialKong // or one more tile added to it; see [TermSpecialKong]
)

// Kong is a kong, with those who were playing when it was made.
type Kong struct {
	Seating
	Kind  KongKind
	Owner score.Seat
	From  engine.Set[score.Seat] // a CalledKong's discarder; see [TermKongFrom]
	Pips  uint8                  // of its tile; see [TermKongPips]
	Dear  bool                   // see [TermDearKong]
}

// PayKong settles a kong. One that the table does not pay for costs nothing, and
// neither does one that waits for a win; see [Table.PayAfterWin]. It fails if the seats do not fit together.
func (t *Table) PayKong(k Kong) (score.Payments, error) {
	var payments score.Payments
	claims, err := t.claimsOf(k)
	if t.picks(games.KongsAtWin) {
		return payments, err
	}
	for _, c := range claims {
		transfer(&payments, c.payer, c.owner, c.amount)
	}
	return payments, err
}

// claim is what one player owes another for a kong or a chicken.
type claim struct {
	owner, payer score.Seat
	amount       int
}

func (t *Table) claimsOf(k Kong) (claims []claim, err error) {
	kongs := t.game.Kongs
	prices := [...]int{CalledKong: kongs.Called, AddedKong: kongs.Added, ConcealedKong: kongs.Concealed, WildKong: kongs.Wild, SpecialKong: kongs.Special}
	if k.Kind > SpecialKong || prices[k.Kind] == 0 {
		return nil, nil
	}
	k.Out |= t.absent
	alone := k.Kind == CalledKong && t.picks(games.DiscarderPaysKong)
	if !k.fits(k.Owner, k.From, alone) {
		return nil, errSeats
	}
	price, payers := prices[k.Kind], k.opponentsOf(k.Owner)
	if alone {
		payers = k.From
	}
	if t.picks(games.KongsByPips) {
		price *= int(k.Pips)
	}
	if t.picks(games.DearKongs) && k.Dear && k.Kind != SpecialKong {
		price *= t.tariff.n[games.DearKongs]
	}
	for payer := range payers.All() {
		claims = append(claims, claim{k.Owner, payer, doubled(price, t.stakesBetween(payer, k.Owner, k.Staked))})
	}
	return claims, nil
}

// Bite is bonus tiles that are paid for at once, at a table with [TermBites].
type Bite struct {
	Seating
	Owner score.Seat
	Four  bool // a set of flowers or all the animals, and not just a pair
	Dealt bool // they were all among the dealt tiles
}

// PayBite has each opponent pay for one.
func (t *Table) PayBite(b Bite) (payments score.Payments) {
	b.Out |= t.absent
	for payer := range b.opponentsOf(b.Owner).All() {
		transfer(&payments, payer, b.Owner, doubled(t.tariff.n[games.Bites], one(b.Four)+one(b.Dealt)))
	}
	return payments
}

// refund gives a kong's money back to those who paid it.
func (t *Table) refund(payments *score.Payments, k Kong) error {
	paid, err := t.PayKong(k)
	for seat, amount := range paid {
		payments[seat] -= amount
	}
	return err
}

// Draw is the end of the wall, at a table with [TermDraw].
type Draw struct {
	Seating
	Ready  engine.Set[score.Seat]
	Totals [score.Seats]int       // of each ready player's best wait, as a plain discard
	Pigs   engine.Set[score.Seat] // 花猪: those who still hold their void suit, and so are not ready
	Kongs  []Kong                 // those paid for in the deal, and not refunded
}

// PayDraw settles 查叫 and 花猪 among those still playing: whoever is not ready pays each
// who is, and with [TermRefund] refunds their kongs. It fails if a kong's seats do not fit together.
func (t *Table) PayDraw(d Draw) (payments score.Payments, err error) {
	d.Out |= t.absent
	if !t.picks(games.DrawSettled) {
		return payments, nil
	}
	ready := d.playing() & d.Ready &^ d.Pigs
	unready := d.playing() &^ ready
	for _, k := range d.Kongs {
		if unready.Has(k.Owner) && t.picks(games.Bloody) {
			if err := t.refund(&payments, k); err != nil {
				return score.Payments{}, err
			}
		}
	}
	for payer := range unready.All() {
		for other := range d.opponentsOf(payer).All() {
			if ready.Has(other) {
				transfer(&payments, payer, other, t.curve(bounded(d.Totals[other])))
			}
			if d.Pigs.Has(payer) {
				transfer(&payments, payer, other, t.tariff.n[games.Pig])
			}
		}
	}
	return payments, nil
}

// Held counts the wildcards that each seat has at the end of a deal.
type Held struct {
	Seating
	Flipped [score.Seats]uint8 // of the indicator's kind; see [TermHeld]
	Next    [score.Seats]uint8 // of the kind after it; see [TermHeldNext]
}

// PayHeld has everyone collect for their wildcards from each opponent, as for 精.
func (t *Table) PayHeld(h Held) (payments score.Payments) {
	h.Out |= t.absent
	boomsAt := t.tariff.n[games.HeldBooms]
	var worth [score.Seats]int
	holders := 0
	for seat := range h.playing().All() {
		worth[seat] = t.tariff.n[games.HeldFlipped]*int(h.Flipped[seat]) + t.tariff.n[games.HeldNext]*int(h.Next[seat])
		holders += min(1, worth[seat])
	}
	for seat := range h.playing().All() {
		n := worth[seat]
		if boomsAt > 0 && n >= boomsAt {
			n *= n - 3
		}
		if boomsAt > 0 && holders == 1 {
			n *= 2
		}
		for payer := range h.opponentsOf(seat).All() {
			transfer(&payments, payer, seat, n)
		}
	}
	return payments
}
