package regional_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
)

type (
	paid    = score.Payments
	win     = regional.Win
	kong    = regional.Kong
	perSeat = [score.Seats]uint8
)

const east, south, west, north = score.East, score.South, score.West, score.North

var seats = engine.SetOf[score.Seat]

func without(out ...score.Seat) regional.Seating { return regional.Seating{Out: seats(out...)} }

func payTable(t *testing.T, config regional.Config, options ...regional.Option) *regional.Table {
	t.Helper()
	config.Options |= engine.SetOf(options...)
	table, err := regional.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func usual(t *testing.T, preset engine.Preset, options ...regional.Option) *regional.Table {
	t.Helper()
	return payTable(t, regional.Config{Preset: preset}, options...)
}

func checkWin(t *testing.T, table *regional.Table, w win, want paid) {
	t.Helper()
	if got, err := table.PayWin(w); got != want || err != nil {
		t.Errorf("%v, %+v: got %v, %v; want %v", table.Config().Preset, w, got, err, want)
	}
}

func TestPayWin(t *testing.T) {
	byEast, byWest := seats(east), seats(west)
	for _, c := range []struct {
		preset engine.Preset
		win    win
		want   paid
	}{
		// The examples of the tables.
		{engine.Family, win{Winner: south, Total: 2, From: byWest}, paid{0, 4, -4, 0}},
		{engine.Family, win{Winner: south, Total: 3, SelfDraw: true}, paid{-8, 24, -8, -8}},
		{engine.Hongzhong, win{Winner: south, Total: 2, SelfDraw: true, Hits: 1}, paid{-4, 12, -4, -4}},
		{engine.Hongzhong, win{Winner: south, Total: 2, From: byWest, RobbedKong: true, Hits: 2}, paid{0, 18, -18, 0}},
		{engine.Hangzhou, win{Winner: south, Total: 4, SelfDraw: true}, paid{-8, 16, -4, -4}},
		{engine.Hangzhou, win{Winner: east, Total: 2, SelfDraw: true, Repeats: 1}, paid{24, -8, -8, -8}},
		{engine.Sichuan, win{Winner: south, Total: 3, From: byWest}, paid{0, 8, -8, 0}},
		{engine.Sichuan, win{Winner: south, Total: 2, SelfDraw: true, Seating: without(north)}, paid{-5, 10, -5, 0}},
		{engine.Changsha, win{Winner: south, Total: 12, From: byEast}, paid{-14, 14, 0, 0}},
		{engine.Changsha, win{Winner: south, Total: 1, SelfDraw: true, Birds: perSeat{south: 2}}, paid{-8, 16, -4, -4}},
		{engine.HongKong, win{Winner: south, Total: 3, From: byWest}, paid{-8, 32, -16, -8}},
		{engine.HongKong, win{Winner: south, Total: 5, SelfDraw: true}, paid{-48, 144, -48, -48}},
		{engine.Taiwan, win{Winner: south, Total: 4, From: byWest}, paid{0, 9, -9, 0}},
		{engine.Taiwan, win{Winner: south, Total: 3, SelfDraw: true, Repeats: 1}, paid{-11, 27, -8, -8}},
		{engine.Guangdong, win{Winner: south, Total: 2, SelfDraw: true}, paid{-2, 6, -2, -2}},
		{engine.Wuhan, win{Winner: south, Total: 8, SelfDraw: true, OwnFan: perSeat{1, 0, 1, 2}}, paid{-32, 80, -16, -32}},
		{engine.Wuhan, win{Winner: south, Total: 20, Big: true, From: byWest, OwnFan: perSeat{0, 0, 1, 4}}, paid{-20, 380, -60, -300}},
		{engine.Nanchang, win{Winner: south, Total: 9, Extras: 5, SelfDraw: true}, paid{-13, 31, -9, -9}},
		{engine.Nanchang, win{Winner: south, Total: 7, Extras: 5, From: byWest}, paid{-4, 15, -9, -2}},
		{engine.Wenzhou, win{Winner: south, Total: 2, From: byWest}, paid{-4, 8, -2, -2}},
		{engine.Wenzhou, win{Winner: east, Total: 4, SelfDraw: true, Repeats: 1}, paid{48, -16, -16, -16}},
		{engine.Fuzhou, win{Winner: south, Total: 16, From: byWest}, paid{0, 16, -16, 0}},
		{engine.Fuzhou, win{Winner: south, Total: 27, SelfDraw: true, Repeats: 1}, paid{-29, 83, -27, -27}},
		{engine.Tianjin, win{Winner: south, Total: 6, SelfDraw: true}, paid{-6, 18, -6, -6}},
		{engine.Tianjin, win{Winner: east, Total: 2, SelfDraw: true, Seating: regional.Seating{Staked: seats(east, south)}}, paid{16, -8, -4, -4}},

		// The rest of their rules.
		{engine.Hongzhong, win{Winner: south, Total: 2, From: byWest, RobbedKong: true, Seating: without(north)}, paid{0, 4, -4, 0}},
		{engine.Hangzhou, win{Winner: south, Total: 1, SelfDraw: true, Repeats: 9}, paid{-8, 10, -1, -1}},
		{engine.Sichuan, win{Winner: south, Total: 1, From: byWest, Refund: kong{Kind: regional.ConcealedKong, Owner: west}}, paid{2, 4, -8, 2}},
		{engine.Changsha, win{Winner: south, Total: 6, SelfDraw: true, Birds: perSeat{west: 1, south: 1}}, paid{-14, 50, -24, -12}},
		{engine.Wuhan, win{Winner: south, Total: 16, From: byEast}, paid{-64, 96, -16, -16}},
		{engine.Wuhan, win{Winner: south, Total: 150, Big: true, SelfDraw: true, OwnFan: perSeat{1, 0, 1, 2}}, paid{-400, 1200, -400, -400}},
		{engine.Nanchang, win{Winner: south, Total: 9, Extras: 5, SelfDraw: true, AllHard: true}, paid{-26, 62, -18, -18}},
		{engine.Nanchang, win{Winner: south, Total: 37, Extras: 5, From: byEast}, paid{-69, 133, -32, -32}},
		{engine.Nanchang, win{Winner: south, Total: 20, Flat: true, From: byEast}, paid{-20, 60, -20, -20}},
		{engine.Wenzhou, win{Winner: south, Total: 1, From: byWest, Repeats: 2}, paid{-6, 8, -1, -1}},
		{engine.Wenzhou, win{Winner: south, Total: 1, From: byWest, Repeats: 7}, paid{-8, 10, -1, -1}},
		{engine.Fuzhou, win{Winner: south, Total: 42, RobGold: true}, paid{-42, 126, -42, -42}},
		{engine.Tianjin, win{Winner: south, Total: 2, SelfDraw: true, Seating: regional.Seating{Staked: seats(east, south)}}, paid{-8, 12, -2, -2}},
	} {
		checkWin(t, usual(t, c.preset), c.win, c.want)
	}
	for faan, u := range []int{1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384} {
		checkWin(t, usual(t, engine.HongKong), win{Total: faan, From: byWest}, paid{4 * u, -u, -2 * u, -u})
	}
}

func TestTurnedTiles(t *testing.T) {
	checkWin(t, usual(t, engine.Guangdong), win{Winner: south, Total: 2, SelfDraw: true, Hits: 2}, paid{-6, 18, -6, -6})
	for preset, want := range map[engine.Preset]int{engine.Guangdong: 4, engine.Changsha: 2, engine.Hongzhong: 2, engine.Family: 0} {
		if got := usual(t, preset).Turned(); got != want {
			t.Errorf("%v turns %d, want %d", preset, got, want)
		}
	}
}

func TestOptionsChangePayments(t *testing.T) {
	drawn := func(total int) win { return win{Winner: south, Total: total, SelfDraw: true} }
	dealtIn := func(total int) win { return win{Winner: south, Total: total, Extras: 5, From: seats(west)} }
	for _, c := range []struct {
		preset        engine.Preset
		option        regional.Option
		win           win
		before, after paid
	}{
		{engine.Sichuan, regional.SelfDrawFan, drawn(1), paid{-3, 9, -3, -3}, paid{-2, 6, -2, -2}},
		{engine.Changsha, regional.NoDealerBonus, drawn(1), paid{-2, 4, -1, -1}, paid{-2, 6, -2, -2}},
		{engine.Changsha, regional.NoDealerBonus, drawn(6), paid{-7, 19, -6, -6}, paid{-6, 18, -6, -6}},
		{engine.HongKong, regional.FullShooter, dealtIn(3), paid{-8, 32, -16, -8}, paid{0, 32, -32, 0}},
		{engine.Guangdong, regional.DiscardWins, dealtIn(2), paid{-2, 6, -2, -2}, paid{0, 2, -2, 0}},
		{engine.Wuhan, regional.EachCall, drawn(300), paid{-400, 1200, -400, -400}, paid{-500, 1500, -500, -500}},
		{engine.Nanchang, regional.AllPayExtras, dealtIn(7), paid{-4, 15, -9, -2}, paid{-9, 25, -9, -7}},
		{engine.Fuzhou, regional.AllPay, dealtIn(16), paid{0, 16, -16, 0}, paid{-16, 48, -16, -16}},
	} {
		checkWin(t, usual(t, c.preset), c.win, c.before)
		checkWin(t, usual(t, c.preset, c.option), c.win, c.after)
	}
	checkWin(t, payTable(t, regional.Config{Preset: engine.Taiwan, Base: score.Setting{N: 3, Set: true}}), dealtIn(4), paid{0, 7, -7, 0})
	capped := regional.Config{Preset: engine.Wuhan, House: score.House{Cap: score.Setting{N: 60, Set: true}}}
	checkWin(t, payTable(t, capped), drawn(40), paid{-60, 140, -40, -40})
	got, err := usual(t, engine.Tianjin, regional.DiscarderPaysKong).PayKong(kong{Kind: regional.CalledKong, Owner: south, From: seats(west)})
	if got != (paid{0, 1, -1, 0}) || err != nil {
		t.Errorf("discarder-pays-kong: %v, %v", got, err)
	}
}

func TestWinsThatCannotBePaid(t *testing.T) {
	if got, err := usual(t, engine.Wuhan).PayWin(win{Winner: south, Total: 8, SelfDraw: true}); !errors.Is(err, regional.ErrTooSmall) || got != (paid{-16, 32, -8, -8}) {
		t.Errorf("8 each: %v, %v", got, err)
	}
	for _, w := range []win{
		{}, {From: seats(east)}, {From: seats(south, west)}, {Winner: 4, SelfDraw: true},
		{From: seats(west), Seating: without(west)}, {SelfDraw: true, Seating: without(east)},
		{From: seats(west), Refund: kong{Kind: regional.CalledKong, Owner: west}},
	} {
		if got, err := usual(t, engine.Sichuan).PayWin(w); !errors.Is(err, regional.ErrSeats) || got != (paid{}) {
			t.Errorf("%+v: %v, %v", w, got, err)
		}
	}
}

func TestPayKong(t *testing.T) {
	each := func(n int) paid { return paid{-n, 3 * n, -n, -n} }
	alone := func(n int) paid { return paid{0, n, -n, 0} }
	for preset, want := range map[engine.Preset][4]paid{
		engine.Family:    {},
		engine.Hongzhong: {alone(3), each(1), each(2)},
		engine.Sichuan:   {alone(2), each(1), each(2)},
		engine.Guangdong: {alone(1), each(1), each(2)},
		engine.Nanchang:  {each(1), each(1), each(2), each(10)},
		engine.Wenzhou:   {each(1), each(1), each(2)},
		engine.Tianjin:   {each(1), each(1), each(2)},
	} {
		for i := range want {
			k := kong{Kind: regional.CalledKong + regional.KongKind(i), Owner: south, From: seats(west)}
			if got, err := usual(t, preset).PayKong(k); got != want[i] || err != nil {
				t.Errorf("%v, %+v: got %v, %v", preset, k, got, err)
			}
		}
	}
	staked := kong{Kind: regional.AddedKong, Owner: south, Seating: regional.Seating{Staked: seats(east), Out: seats(north)}}
	if got, _ := usual(t, engine.Tianjin).PayKong(staked); got != (paid{-2, 3, -1, 0}) {
		t.Errorf("with a stake: %v", got)
	}
}

func TestPayDraw(t *testing.T) {
	concealed := func(owner score.Seat) kong { return kong{Kind: regional.ConcealedKong, Owner: owner} }
	for _, c := range []struct {
		draw regional.Draw
		want paid
	}{
		{regional.Draw{}, paid{}},
		{regional.Draw{Ready: seats(east, south), Totals: [...]int{0, 3, 4, 4}}, paid{2, 16, -9, -9}},
		{regional.Draw{Ready: seats(east), Pigs: seats(west), Seating: without(north)}, paid{18, 15, -33, 0}},
		{regional.Draw{Ready: seats(east), Seating: without(west, north), Kongs: []kong{concealed(east), concealed(south), concealed(west)}}, paid{3, -7, 2, 2}},
	} {
		if got, err := usual(t, engine.Sichuan).PayDraw(c.draw); got != c.want || err != nil {
			t.Errorf("%+v: got %v, %v; want %v", c.draw, got, err, c.want)
		}
	}
}

func TestPayHeld(t *testing.T) {
	for _, c := range []struct {
		preset engine.Preset
		held   regional.Held
		want   paid
	}{
		{engine.Nanchang, regional.Held{Flipped: perSeat{2}, Next: perSeat{0, 1}}, paid{11, -1, -5, -5}},
		{engine.Nanchang, regional.Held{Flipped: perSeat{2}, Next: perSeat{1, 1}}, paid{29, -7, -11, -11}},
		{engine.Nanchang, regional.Held{Flipped: perSeat{3}}, paid{108, -36, -36, -36}},
		{engine.Nanchang, regional.Held{Next: perSeat{1, 0, 0, 1}, Seating: without(north)}, paid{4, -2, -2, 0}},
		{engine.Wenzhou, regional.Held{Flipped: perSeat{2}}, paid{6, -2, -2, -2}},
	} {
		if got := usual(t, c.preset).PayHeld(c.held); got != c.want {
			t.Errorf("%v, %+v: got %v, want %v", c.preset, c.held, got, c.want)
		}
	}
}

func TestPayReadsTheItems(t *testing.T) {
	for _, c := range []struct {
		preset      engine.Preset
		hand, facts string
		want        paid
	}{
		{engine.Nanchang, "123456m234p55678s", "win=1m self-draw", paid{-13, 31, -9, -9}},
		{engine.Nanchang, "123456m234p55678s", "win=1m from=W", paid{-4, 15, -9, -2}},
		{engine.Nanchang, "123456m234p55678s", "win=1m from=E first-turn", paid{-20, 60, -20, -20}},
		{engine.Wuhan, "123m234p55678s[456m]", "win=1m from=W", paid{-8, 20, -8, -4}},
		{engine.Wuhan, "111m222p55888s[444m]", "win=1m from=W", paid{-40, 140, -60, -40}},
		{engine.Fuzhou, "123456m234678p5567s*", "win=* from=E first-turn", paid{-42, 126, -42, -42}},
		{engine.Taiwan, "123m234678p55678s[456m]", "win=1m self-draw", paid{-7, 19, -6, -6}},
	} {
		table, facts := usual(t, c.preset), scoretest.New(t, c.hand, "seat=S "+c.facts).Facts
		s, err := score.Best(table, engine.MustParseHand(c.hand), c.preset.Rules(), facts)
		if got := table.Pay(&s, &facts); got != c.want || err != nil {
			t.Errorf("%v, %s %s: got %v for %d (%s), %v", c.preset, c.hand, c.facts, got, s.Total, scoretest.Items(s.Items), err)
		}
	}
}

func TestPlainReadingOfAFlush(t *testing.T) {
	hand, facts := engine.MustParseHand("123456789p222p**"), score.Facts{Win: engine.Joker, SelfDraw: true}
	best, _ := score.Best(usual(t, engine.Family), hand, engine.Family.Rules(), facts)
	plain, err := score.Plain(usual(t, engine.Family), hand, engine.Family.Rules(), facts)
	if best.Total != 4 || plain.Total != 2 || err != nil {
		t.Errorf("best %d, plain %d (%s), %v", best.Total, plain.Total, scoretest.Items(plain.Items), err)
	}
}

// forEachTariff runs a seeded check many times at every table, under random options.
func forEachTariff(t *testing.T, check func(*regional.Table, *rand.Rand)) {
	r, tables := rand.New(rand.NewPCG(1, 1)), 0
	for preset := range engine.Tianjin + 1 {
		if _, err := regional.New(regional.Config{Preset: preset}); err != nil {
			continue
		}
		tables++
		for range 40 {
			check(payTable(t, regional.Config{Preset: preset, Options: engine.Set[regional.Option](r.Uint64()) & regional.AllOptions}), r)
		}
	}
	if tables != 13 {
		t.Errorf("%d tables", tables)
	}
}

func TestPaymentsSumToZero(t *testing.T) {
	forEachTariff(t, func(table *regional.Table, r *rand.Rand) {
		some := func() engine.Set[score.Seat] { return engine.Set[score.Seat](r.IntN(16)) }
		number := func() uint8 { return uint8(r.IntN(256) >> r.IntN(9)) }
		numbers := func() perSeat { return perSeat{number(), number(), number(), number()} }
		coin := func() bool { return r.IntN(2) == 0 }
		for range 50 {
			seat := score.Seat(r.IntN(score.Seats))
			from := seats((seat + 1 + score.Seat(r.IntN(3))) % score.Seats)
			seating := regional.Seating{Out: some() &^ from.With(seat), Staked: some()}
			k := kong{seating, regional.KongKind(r.IntN(6)), seat, from, number(), coin()}
			won, errWin := table.PayWin(win{
				Seating: seating, Winner: seat, SelfDraw: coin(), From: from, Total: 1 + r.IntN(1<<r.IntN(31)),
				Repeats: number(), RobbedKong: coin(), Big: coin(), Extras: int(number()), Flat: coin(), AllHard: coin(),
				RobGold: coin(), Hits: number(), Birds: numbers(), OwnFan: numbers(),
				Declared: some(), Liable: some(), Bound: some(), AsDrawn: coin(), Raises: numbers(), Horse: number(),
			})
			konged, errKong := table.PayKong(k)
			drawn, errDraw := table.PayDraw(regional.Draw{Seating: seating, Ready: some(), Pigs: some(), Totals: [4]int{int(number())}, Kongs: []kong{k}})
			if err := errors.Join(errWin, errKong, errDraw); errors.Is(err, regional.ErrSeats) || won[seat] <= 0 {
				t.Fatalf("%+v: the winner gets %d, %v", table.Config(), won[seat], err)
			}
			for _, p := range []paid{won, konged, drawn, table.PayHeld(regional.Held{Seating: seating, Flipped: numbers(), Next: numbers()})} {
				sum := 0
				for seat := range (^seating.Out & 15).All() {
					sum += p[seat]
				}
				if sum != 0 || p[0]+p[1]+p[2]+p[3] != 0 {
					t.Fatalf("%+v, %+v: %v", table.Config(), seating, p)
				}
			}
		}
	})
}

func TestTermsAreWhatChangesAPayment(t *testing.T) {
	forEachTariff(t, func(table *regional.Table, _ *rand.Rand) {
		plain := win{Winner: east, From: seats(west), Total: 7}
		before, _ := table.PayWin(plain)
		changes := func(change func(*win)) bool {
			w := plain
			change(&w)
			after, _ := table.PayWin(w)
			return after != before
		}
		pays := func(p paid, _ error) bool { return p != paid{} }
		_, noDiscarder := table.PayKong(kong{Kind: regional.CalledKong})
		for term, want := range map[regional.Term]bool{
			regional.TermRobbedKong: changes(func(w *win) { w.RobbedKong = true }),
			regional.TermBig:        changes(func(w *win) { w.Big = true }),
			regional.TermExtras:     changes(func(w *win) { w.Extras = table.Extra() }),
			regional.TermFlat:       changes(func(w *win) { w.Flat = true }),
			regional.TermAllHard:    changes(func(w *win) { w.AllHard = true }),
			regional.TermRobGold:    changes(func(w *win) { w.RobGold = true }),
			regional.TermHits:       changes(func(w *win) { w.Hits = 1 }),
			regional.TermBirds:      changes(func(w *win) { w.Birds[west] = 1 }),
			regional.TermOwnFan:     changes(func(w *win) { w.OwnFan[west] = 1 }),
			regional.TermRefund:     changes(func(w *win) { w.Refund = kong{Kind: regional.AddedKong, Owner: west} }),
			regional.TermStakes:     changes(func(w *win) { w.Staked = seats(east) }),
			regional.TermKongs:      pays(table.PayKong(kong{Kind: regional.AddedKong})),
			regional.TermKongFrom:   noDiscarder != nil,
			regional.TermWildKong:   pays(table.PayKong(kong{Kind: regional.WildKong})),
			regional.TermDraw:       pays(table.PayDraw(regional.Draw{Ready: seats(east)})),
			regional.TermHeld:       pays(table.PayHeld(regional.Held{Flipped: perSeat{1}}), nil),
			regional.TermHeldNext:   pays(table.PayHeld(regional.Held{Next: perSeat{1}}), nil),
		} {
			if table.Terms().Has(term) != want {
				t.Fatalf("%+v: term %d changes a payment: %t", table.Config(), term, want)
			}
		}
	})
}
