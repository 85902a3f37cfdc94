package ledger

import (
	"errors"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// yakumanHan is the han from which a scorekeeper means yakuman, each 13 being one.
const yakumanHan = 13

// Seat returns a player's wind in the deal.
func (d *Deal) Seat(p Player) score.Seat { return d.Turn.Seat(p, d.count) }

func (d *Deal) seats(players Players) (seats engine.Set[score.Seat]) {
	for p := range players.All() {
		seats = seats.With(d.Seat(p))
	}
	return seats
}

func (d *Deal) byPlayer(payments score.Payments) (paid Points) {
	for p := range d.count {
		paid[p] = payments[d.Seat(p)]
	}
	return paid
}

func bySeat[T int | uint8](d *Deal, e *Entry, field Field) (answers [score.Seats]T) {
	for p := range d.count {
		answers[d.Seat(p)] = T(e.Of(field, p))
	}
	return answers
}

func (f *Form) seating() regional.Seating {
	const everySeat engine.Set[score.Seat] = 1<<score.Seats - 1
	return regional.Seating{Out: everySeat &^ f.In.seats(f.Playing), Staked: f.In.seats(f.Marked(FieldStaked))}
}

func (f *Form) discarder() engine.Set[score.Seat] { return f.In.seats(f.named(FieldFrom)) }

// price works out who pays what. With a [*Refusal] it still does.
func (f *Form) price() (paid Points, err error) {
	refusal := f.tidy()
	switch {
	case f.Over && (f.Kind.isResult() || f.Kind == Kong && f.In.Retires()):
		return paid, ErrDealOver
	case len(f.Also) > 0 && f.Number(FieldFrom) == SelfDraw:
		return paid, ErrSharedDraw
	case !f.complete():
		return paid, ErrIncomplete
	case f.Kind == Free:
		return share(f.Player(FieldWinner), f.Marked(FieldPayers), f.Number(FieldAmount)), nil
	case f.Kind != Win:
		payments, err := f.sidePayments()
		return f.In.byPlayer(payments), err
	}
	for _, e := range f.Entries() {
		won, err := f.priceWin(e)
		paid.add(won)
		if refusal == nil {
			refusal = err
		}
	}
	return paid, refusal
}

func share(collector Player, payers Players, each int) (paid Points) {
	for payer := range payers.All() {
		paid[payer] -= each
		paid[collector] += each
	}
	return paid
}

func (f *Form) priceWin(e *Entry) (paid Points, err error) {
	d, winner, total := f.In, e.Player(FieldWinner), e.Number(FieldValue)
	facts := score.Facts{Seat: d.Seat(winner), From: f.discarder(), SelfDraw: f.discarder() == 0}
	if winner == f.nearestWinner(d.count) || !d.CountsHan() {
		facts.Repeats = d.Repeats
	}
	switch table := d.table.(type) {
	case nil:
		if paid = share(winner, f.named(FieldFrom), total); facts.SelfDraw {
			paid = share(winner, f.others(), total)
		}
	case riichi.Table:
		han, fu := e.Number(FieldHan), e.Fu()
		if !table.Possible(han, fu, facts.SelfDraw) && !e.followsHand() {
			err = &Refusal{Fault: ErrNoSuchFu}
		}
		if han >= yakumanHan {
			fu = 0
		}
		s := score.Score{Value: table.Value(han, fu, &facts)}
		paid, total = d.byPlayer(table.Pay(&s, &facts)), s.Total
	case *regional.Table:
		paid, err = f.priceRegionalWin(e, &facts)
	default:
		paid = d.byPlayer(table.Pay(&score.Score{Value: score.Value{Total: total}}, &facts))
	}
	paid[winner] -= paid.Sum() // an empty seat pays nothing
	if err == nil {
		err = d.checkMinimum(total)
	}
	return paid, err
}

func (r *Rules) checkMinimum(total int) error {
	switch {
	case total == 0 && r.Unit() == score.Points:
		return &Refusal{Fault: ErrBelowMinimum, Limit: 1, Unit: score.Points}
	case r.table != nil && total < r.table.Info().Minimum:
		return &Refusal{Fault: ErrBelowMinimum, Limit: r.table.Info().Minimum, Unit: r.Unit(), Remedy: Amendment{game.KeyMinimum, strconv.Itoa(total)}}
	}
	return nil
}

func (f *Form) priceRegionalWin(e *Entry, facts *score.Facts) (Points, error) {
	d, table := f.In, f.In.regional
	on := func(field Field) bool { return e.Number(field) != 0 }
	win := regional.Win{
		Seating: f.seating(), Winner: facts.Seat, SelfDraw: facts.SelfDraw, From: facts.From, Repeats: facts.Repeats,
		Total: e.Number(FieldValue), Extras: e.Number(FieldExtras), Hits: uint8(e.Number(FieldHits)),
		RobbedKong: f.Number(FieldRobbedKong) != 0, Big: on(FieldBig), Flat: on(FieldFlat), AllHard: on(FieldAllHard), RobGold: on(FieldRobGold),
		Birds: bySeat[uint8](d, &f.Entry, FieldBirds), OwnFan: bySeat[uint8](d, e, FieldOwnFan),
	}
	if e == &f.Entry && f.refunds() { // several winners undo one kong between them
		win.Refund = f.kongs[len(f.kongs)-1]
	}
	payments, err := table.PayWin(win)
	paid := d.byPlayer(payments)
	switch {
	case !win.SelfDraw && !table.TakesDiscard(win.RobbedKong):
		return paid, &Refusal{Fault: ErrSelfDrawOnly, Remedy: Amendment{game.Key(regional.DiscardWins.String()), game.On}}
	case f.sum(FieldBirds) > table.Turned():
		return paid, &Refusal{Fault: ErrTooManyTiles, Limit: table.Turned()}
	case errors.Is(err, regional.ErrTooSmall):
		least, _ := table.Least()
		owed := least
		for p := range f.others().All() {
			owed = min(owed, -paid[p])
		}
		return paid, &Refusal{Fault: ErrTooSmall, Limit: least, Remedy: Amendment{game.KeyLeast, strconv.Itoa(owed)}}
	case err != nil:
		return Points{}, ErrIncomplete
	}
	return paid, nil
}

// refunds reports whether the win was on the discard after a kong that is still paid for.
func (f *Form) refunds() bool {
	return f.refundable && f.Number(FieldRefund) != 0 && f.discarder().Has(f.kongs[len(f.kongs)-1].Owner)
}

func (f *Form) kong() regional.Kong {
	return regional.Kong{Seating: f.seating(), Kind: regional.KongKind(f.Number(FieldKong)), Owner: f.In.Seat(f.Player(FieldWinner)), From: f.discarder()}
}

// sidePayments prices a draw, a kong, or the wildcards held.
func (f *Form) sidePayments() (payments score.Payments, err error) {
	d, ready := f.In, f.In.seats(f.Marked(FieldReady))
	switch {
	case d.CountsHan():
		return riichi.PayDraw(d.seats(f.Playing), ready), nil
	case d.regional == nil:
		return payments, nil
	case f.Kind == Held:
		payments = d.regional.PayHeld(regional.Held{Seating: f.seating(), Flipped: bySeat[uint8](d, &f.Entry, FieldFlipped), Next: bySeat[uint8](d, &f.Entry, FieldNext)})
		if max(f.sum(FieldFlipped), f.sum(FieldNext)) > engine.Copies {
			return payments, &Refusal{Fault: ErrTooManyTiles, Limit: engine.Copies}
		}
		return payments, nil
	case f.Kind == Kong:
		payments, err = d.regional.PayKong(f.kong())
	default:
		payments, err = d.regional.PayDraw(regional.Draw{
			Seating: f.seating(), Ready: ready, Totals: bySeat[int](d, &f.Entry, FieldBest), Pigs: d.seats(f.Marked(FieldPigs)), Kongs: f.kongs,
		})
	}
	if err != nil {
		return score.Payments{}, ErrIncomplete
	}
	return payments, nil
}
