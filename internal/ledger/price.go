package ledger

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// yakumanHan is the han from which a scorekeeper means yakuman, each 13 being one.
const yakumanHan = 13

func (f *Form) seat(p Player) score.Seat { return f.Turn.Seat(p, f.count) }

func (f *Form) seats(players Players) (seats engine.Set[score.Seat]) {
	for p := range players.All() {
		seats = seats.With(f.seat(p))
	}
	return seats
}

func bySeat[T int | uint8](f *Form, field Field) (answers [score.Seats]T) {
	for p := range f.count {
		answers[f.seat(p)] = T(f.Of(field, p))
	}
	return answers
}

func (f *Form) seating() regional.Seating {
	const everySeat engine.Set[score.Seat] = 1<<score.Seats - 1
	return regional.Seating{Out: everySeat &^ f.seats(f.Playing), Staked: f.seats(f.Marked(FieldStaked))}
}

func (f *Form) discarder() engine.Set[score.Seat] {
	if !f.Answered.Has(FieldFrom) || f.Number(FieldFrom) == SelfDraw {
		return 0
	}
	return engine.SetOf(f.seat(f.Player(FieldFrom)))
}

// price works out who pays what. With ErrTooSmall it still does.
func (f *Form) price() (paid Points, err error) {
	f.Entry = f.asked()
	for _, q := range f.Questions() {
		if q.Needed && (!f.Answered.Has(q.Field) || q.Shape == MarkEach && f.Marked(q.Field) == 0 || q.Field == FieldHan && f.Number(FieldHan) == 0) {
			return paid, ErrIncomplete
		}
	}
	var payments score.Payments
	switch {
	case f.Kind == Free:
		return share(f.Player(FieldWinner), f.Marked(FieldPayers), f.Number(FieldAmount)), nil
	case f.Kind == Win && f.Game.Table() == nil && f.discarder() == 0:
		return share(f.Player(FieldWinner), f.others(), f.Number(FieldValue)), nil
	case f.Kind == Win && f.Game.Table() == nil:
		return share(f.Player(FieldWinner), engine.SetOf(f.Player(FieldFrom)), f.Number(FieldValue)), nil
	case f.regional != nil:
		payments, err = f.regionalPayments()
	case f.Kind == Win:
		payments = f.winPayments()
	case f.Kind == Draw && f.countsHan():
		payments = riichi.PayDraw(f.seats(f.Playing), f.seats(f.Marked(FieldReady)))
	}
	for p := range f.count {
		paid[p] = payments[f.seat(p)]
	}
	if f.Kind == Win {
		paid[f.Player(FieldWinner)] -= paid.Sum() // an empty seat pays nothing
	}
	switch {
	case errors.Is(err, regional.ErrTooSmall):
		return paid, ErrTooSmall
	case err != nil:
		return Points{}, ErrIncomplete
	}
	return paid, nil
}

func share(collector Player, payers Players, each int) (paid Points) {
	for payer := range payers.All() {
		paid[payer] -= each
		paid[collector] += each
	}
	return paid
}

func (f *Form) winPayments() score.Payments {
	facts := score.Facts{Seat: f.seat(f.Player(FieldWinner)), From: f.discarder(), SelfDraw: f.discarder() == 0, Repeats: f.Turn.Repeats}
	s := score.Score{Value: score.Value{Total: f.Number(FieldValue)}}
	if table, ok := f.Game.Table().(riichi.Table); ok {
		han, fu := f.Number(FieldHan), f.Fu()
		if han >= yakumanHan {
			fu = 0
		}
		s.Value = table.Value(han, fu, &facts)
	}
	return f.Game.Table().Pay(&s, &facts)
}

func (f *Form) regionalPayments() (score.Payments, error) {
	switch f.Kind {
	case Win:
		return f.regional.PayWin(f.win())
	case Kong:
		return f.regional.PayKong(f.kong())
	case Draw:
		kongs, _ := f.standingKongs()
		return f.regional.PayDraw(regional.Draw{
			Seating: f.seating(), Ready: f.seats(f.Marked(FieldReady)), Totals: bySeat[int](f, FieldBest), Pigs: f.seats(f.Marked(FieldPigs)), Kongs: kongs,
		})
	case Held:
		return f.regional.PayHeld(regional.Held{Seating: f.seating(), Flipped: bySeat[uint8](f, FieldFlipped), Next: bySeat[uint8](f, FieldNext)}), nil
	case Free, Kinds:
	}
	return score.Payments{}, nil
}

func (f *Form) win() regional.Win {
	on := func(field Field) bool { return f.Number(field) != 0 }
	_, refund := f.standingKongs()
	return regional.Win{
		Seating: f.seating(), Winner: f.seat(f.Player(FieldWinner)), SelfDraw: f.discarder() == 0, From: f.discarder(),
		Total: f.Number(FieldValue), Repeats: f.Turn.Repeats, Extras: f.Number(FieldExtras), Hits: uint8(f.Number(FieldHits)),
		RobbedKong: on(FieldRobbedKong), Big: on(FieldBig), Flat: on(FieldFlat), AllHard: on(FieldAllHard), RobGold: on(FieldRobGold),
		Birds: bySeat[uint8](f, FieldBirds), OwnFan: bySeat[uint8](f, FieldOwnFan), Refund: refund,
	}
}

func (f *Form) kong() regional.Kong {
	return regional.Kong{Seating: f.seating(), Kind: regional.KongKind(f.Number(FieldKong)), Owner: f.seat(f.Player(FieldWinner)), From: f.discarder()}
}

// standingKongs replays the deal. It returns the kongs that are paid for and
// not refunded, and the one that this row refunds, if any.
func (f *Form) standingKongs() (kongs []regional.Kong, refund regional.Kong) {
	var row Row
	replay, refundable := *f, false
	replay.Row, replay.Playing = &row, 1<<f.count-1
	for i := range len(f.earlier) + 1 {
		if row, refund = *f.Row, (regional.Kong{}); i < len(f.earlier) {
			row = f.earlier[i]
		}
		row.Turn = f.Turn // the dealer may have been corrected since, and seats count from the dealer
		if row.Kind == Kong {
			_, err := f.regional.PayKong(replay.kong()) // a change to an earlier row may have left it without a payer
			if refundable = err == nil; refundable {
				kongs = append(kongs, replay.kong())
			}
		}
		if row.Kind != Win {
			continue
		}
		// Two who win on one discard undo one kong between them.
		if last := len(kongs) - 1; refundable && row.Number(FieldRefund) != 0 && replay.discarder().Has(kongs[last].Owner) {
			kongs, refund, refundable = kongs[:last], kongs[last], false
		}
		replay.Playing = replay.Playing.Without(replay.Player(FieldWinner))
	}
	return kongs, refund
}

// TakeScore fills a win in from a scored hand.
func (f *Form) TakeScore(s *score.Score, facts *score.Facts, winner Player) {
	f.Entry = Entry{Kind: Win}
	f.Set(FieldWinner, 0, int(winner))
	if facts.SelfDraw {
		f.Set(FieldFrom, 0, SelfDraw)
	}
	for from := range facts.From.All() {
		if Player(from) < f.count {
			f.Set(FieldFrom, 0, int(f.Turn.Player(from, f.count)))
		}
	}
	f.Set(FieldValue, 0, s.Total)
	f.Set(FieldHan, 0, s.Han)
	if s.Fu > 0 {
		f.Set(FieldHan, 0, min(s.Han, yakumanHan)) // counted han make one yakuman at most
		f.Set(FieldFu, 0, s.Fu)
	}
	mark := func(field Field, p Player, on bool) {
		if on {
			f.Set(field, p, 1)
		}
	}
	mark(FieldRiichi, winner, facts.Riichi || facts.DoubleRiichi)
	if f.regional != nil {
		w := f.regional.WinOf(s, facts)
		f.Set(FieldExtras, 0, w.Extras)
		mark(FieldBig, 0, w.Big)
		mark(FieldFlat, 0, w.Flat)
		mark(FieldRobGold, 0, w.RobGold)
		mark(FieldRobbedKong, 0, w.RobbedKong)
		mark(FieldRefund, 0, facts.AfterKong && !facts.SelfDraw)
	}
	var items []string
	for _, item := range s.Items {
		items = append(items, string(item.ID)+":"+strconv.Itoa(item.Count))
	}
	f.Items = strings.Join(items, ",")
	f.Entry = f.asked()
}

// Earned lists the items that came with a scored hand.
func (e *Entry) Earned() (items []score.Earned) {
	for item := range strings.SplitSeq(e.Items, ",") {
		id, times, _ := strings.Cut(item, ":")
		if count, err := strconv.Atoi(times); err == nil {
			items = append(items, score.Earned{ID: score.ItemID(id), Count: count})
		}
	}
	return items
}
