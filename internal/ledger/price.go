package ledger

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// YakumanHan is the han from which a scorekeeper means yakuman, each 13 being one.
const YakumanHan = 13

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
	if f.In.KongsWait() {
		side, err := f.afterWin()
		paid.add(side)
		refusal = cmp.Or(refusal, err)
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
	facts := score.Facts{Seat: d.Seat(winner), From: f.discarder(), SelfDraw: f.discarder() == 0, Liable: d.seats(e.Marked(FieldLiable))}
	if winner == d.nearestWinner(f.Row) || !d.CountsHan() || d.MatchRules().RepeatsToEach {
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
		if han >= YakumanHan && !e.isCounted(table) {
			fu = 0
		}
		value, covered := table.Value(han, fu, &facts), YakumanHan*max(1, e.Number(FieldCovered))
		if e.followsHand() {
			covered = table.Covered(e.Earned())
		}
		paid, total = d.byPlayer(table.PayLiable(&value, covered, &facts)), value.Total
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

// isCounted reports whether 13 han or more are ordinary yaku added up, where that is less than a yakuman.
func (e *Entry) isCounted(table riichi.Table) bool {
	if e.followsHand() {
		return e.Answered.Has(FieldFu)
	}
	return table.NoCountedYakuman && e.Number(FieldHan)%YakumanHan != 0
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
		Declared: d.seats(f.Marked(FieldDeclared)), Liable: facts.Liable, Bound: d.seats(e.Marked(FieldBound)), AsDrawn: on(FieldAsDrawn),
		Raises: bySeat[uint8](d, &f.Entry, FieldRaises), Horse: uint8(e.Number(FieldHorse)),
	}
	if e == &f.Entry && f.refunds() { // several winners undo one kong between them
		win.Refund = f.kongs[len(f.kongs)-1]
	}
	payments, err := table.PayWin(win)
	paid := d.byPlayer(payments)
	switch {
	case !win.SelfDraw && !table.TakesDiscard(win.RobbedKong):
		return paid, &Refusal{Fault: ErrSelfDrawOnly, Remedy: Amendment{game.Key(regional.DiscardWins.String()), game.On}}
	case !win.SelfDraw && !table.TakesPlainDiscard(win):
		return paid, &Refusal{Fault: ErrNoWin, Why: score.SelfDrawOnly}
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
	return regional.Kong{
		Seating: f.seating(), Kind: regional.KongKind(f.Number(FieldKong)), Owner: f.In.Seat(f.Player(FieldWinner)), From: f.discarder(),
		Pips: uint8(f.Number(FieldPips)), Dear: f.Number(FieldDear) != 0,
	}
}

// riichiDraw prices a riichi deal that nobody won.
func (f *Form) riichiDraw(table riichi.Table) (payments score.Payments) {
	d := f.In
	mangan, sign := f.Marked(FieldNagashi), 1
	switch {
	case f.Kind == Chombo && d.MatchRules().Chombo == 0:
		mangan, sign = f.named(FieldWinner), -1
	case f.Kind == Draw && mangan == 0:
		return riichi.PayDraw(d.seats(f.Playing), d.seats(f.Marked(FieldReady)))
	}
	for p := range mangan.All() {
		for seat, amount := range table.PayMangan(d.Seat(p)) {
			payments[seat] += sign * amount
		}
	}
	return payments
}

// sidePayments prices any row but a win or a free one.
func (f *Form) sidePayments() (payments score.Payments, err error) {
	d, ready := f.In, f.In.seats(f.Marked(FieldReady))
	switch table, countsHan := d.table.(riichi.Table); {
	case countsHan:
		return f.riichiDraw(table), nil
	case d.regional == nil:
		return payments, nil
	case f.Kind == Bite:
		bite := regional.Bite{Seating: f.seating(), Owner: d.Seat(f.Player(FieldWinner)), Four: f.Number(FieldFour) != 0, Dealt: f.Number(FieldDealt) != 0}
		return d.regional.PayBite(bite), nil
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
