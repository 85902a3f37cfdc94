package regional

import (
	"github.com/tingpai/tingpai/engine"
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
	WildKong // of four wildcards; see [TermWildKong]
)

// Kong is a kong, with those who were playing when it was made.
type Kong struct {
	Seating
	Kind  KongKind
	Owner score.Seat
	From  engine.Set[score.Seat] // a CalledKong's discarder; see [TermKongFrom]
}

// PayKong settles a kong. One that the table does not pay for costs nothing.
// It fails if the seats do not fit together.
func (t *Table) PayKong(k Kong) (score.Payments, error) { return t.tariff().kong(k) }

func (p *tariff) kong(k Kong) (payments score.Payments, err error) {
	if k.Kind > WildKong || p.kongs[k.Kind] == 0 {
		return payments, nil
	}
	alone := k.Kind == CalledKong && !p.kongShared
	if !k.fits(k.Owner, k.From, alone) {
		return payments, errSeats
	}
	payers := k.opponentsOf(k.Owner)
	if alone {
		payers = k.From
	}
	for payer := range payers.All() {
		transfer(&payments, payer, k.Owner, doubled(p.kongs[k.Kind], p.stakesBetween(payer, k.Owner, k.Staked)))
	}
	return payments, nil
}

// refund gives a kong's money back to those who paid it.
func (p *tariff) refund(payments *score.Payments, k Kong) error {
	paid, err := p.kong(k)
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

// PayDraw settles 查叫 and 花猪 among those still playing: whoever is not ready
// refunds their kongs and pays each who is. It fails if a kong's seats do not fit together.
func (t *Table) PayDraw(d Draw) (payments score.Payments, err error) {
	p := t.tariff()
	if !p.bloody {
		return payments, nil
	}
	ready := d.playing() & d.Ready &^ d.Pigs
	unready := d.playing() &^ ready
	for _, k := range d.Kongs {
		if unready.Has(k.Owner) {
			if err := p.refund(&payments, k); err != nil {
				return score.Payments{}, err
			}
		}
	}
	for payer := range unready.All() {
		for other := range d.opponentsOf(payer).All() {
			if ready.Has(other) {
				transfer(&payments, payer, other, p.curve.points(bounded(d.Totals[other])))
			}
			if d.Pigs.Has(payer) {
				transfer(&payments, payer, other, p.pig)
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
	p := t.tariff()
	var worth [score.Seats]int
	holders := 0
	for seat := range h.playing().All() {
		worth[seat] = p.perFlipped*int(h.Flipped[seat]) + p.perNext*int(h.Next[seat])
		holders += min(1, worth[seat])
	}
	for seat := range h.playing().All() {
		n := worth[seat]
		if p.heldBoomsAt > 0 && n >= p.heldBoomsAt {
			n *= n - 3
		}
		if p.heldBoomsAt > 0 && holders == 1 {
			n *= 2
		}
		for payer := range h.opponentsOf(seat).All() {
			transfer(&payments, payer, seat, n)
		}
	}
	return payments
}
