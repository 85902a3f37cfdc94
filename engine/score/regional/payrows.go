package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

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

	turned   int                         // tiles turned after a win
	hits     [score.Seats]engine.TileSet // those that belong to each seat
	perHit   int                         // added for each of the winner's
	birds    bool                        // or each doubles its seat's payments
	ownFan   bool                        // a loser's own fan doubles that payment
	least    int                         // the win stands only if each owes this
	topped   int                         // thirds of the cap, which limits each payment, when all reach it
	ceiling  int                         // limits each payment, before extras
	extra    int                         // for each item that has one, outside the doubling
	allExtra bool                        // everyone pays extras, on a discard too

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

// Kinds by rank, in all three suits.
const (
	rankOnes engine.TileSet = 1 | 1<<9 | 1<<18
	ranks159                = rankOnes | rankOnes<<4 | rankOnes<<8
	ranks26                 = rankOnes<<1 | rankOnes<<5
	ranks37                 = ranks26 << 1
	ranks48                 = ranks26 << 2
	codeHits                = ranks159 | 1<<engine.Red
)

var tariffs = [...]tariff{
	engine.Family: {curve: doubling},
	engine.Hongzhong: {
		everyonePays: true, robbedPays: true, kongs: [...]int{CalledKong: 3, 1, 2, 0},
		turned: 2, perHit: 2, hits: [...]engine.TileSet{codeHits, codeHits, codeHits, codeHits},
	},
	engine.Hangzhou: {dealer: dealerTerms{times: [4]int{2, 4, 8}}},
	engine.Sichuan:  {curve: doubling, selfDrawn: 1, kongs: [...]int{CalledKong: 2, 1, 2, 0}, bloody: true, pig: 16},
	engine.Changsha: {
		dealer: dealerTerms{perUnit: 6},
		turned: 2, birds: true, hits: [...]engine.TileSet{ranks159, ranks26, ranks37, ranks48},
	},
	engine.HongKong: {curve: tapering, everyonePays: true, discarder: 200, drawn: 200},
	engine.Taiwan:   {base: 5, dealer: dealerTerms{add: 1, perRepeat: 2}},
	engine.Guangdong: {
		everyonePays: true, kongs: [...]int{CalledKong: 1, 1, 2, 0},
		turned: 4, perHit: 2, hits: [...]engine.TileSet{
			ranks159 | 1<<engine.East, ranks26 | 1<<engine.South | 1<<engine.Red,
			ranks37 | 1<<engine.West | 1<<engine.Green, ranks48 | 1<<engine.North | 1<<engine.White,
		},
	},
	engine.Wuhan: {
		everyonePays: true, discarder: 200, bigDiscarder: 150, dealer: dealerTerms{times: [4]int{2}},
		ownFan: true, least: 16, topped: 4,
	},
	engine.Nanchang: {
		everyonePays: true, discarder: 200, dealer: dealerTerms{times: [4]int{2}}, ceiling: 1 << 6, extra: 5,
		kongs: [...]int{CalledKong: 1, 1, 2, 10}, kongShared: true, perFlipped: 2, perNext: 1, heldBoomsAt: 5,
	},
	engine.Wenzhou: {
		everyonePays: true, dealer: dealerTerms{times: [4]int{2, 4, 6, 8}},
		kongs: [...]int{CalledKong: 1, 1, 2, 0}, kongShared: true, perFlipped: 1,
	},
	engine.Fuzhou:  {robGold: true, dealer: dealerTerms{perRepeat: 2}},
	engine.Tianjin: {everyonePays: true, kongs: [...]int{CalledKong: 1, 1, 2, 0}, kongShared: true, stakes: true},
}

// amendments are what the options do to the tariffs.
var amendments = [...]struct {
	preset engine.Preset
	option Option
	amend  func(*tariff)
}{
	{engine.Sichuan, SelfDrawFan, func(p *tariff) { p.selfDrawn = 0 }},
	{engine.Changsha, NoDealerBonus, func(p *tariff) { p.dealer, p.leastDrawn = dealerTerms{}, 2 }},
	{engine.HongKong, FullShooter, func(p *tariff) { p.everyonePays, p.discarder = false, 400 }},
	{engine.Guangdong, DiscardWins, func(p *tariff) { p.everyonePays = false }},
	{engine.Wuhan, EachCall, func(p *tariff) { p.topped = 5 }},
	{engine.Nanchang, AllPayExtras, func(p *tariff) { p.allExtra = true }},
	{engine.Fuzhou, AllPay, func(p *tariff) { p.everyonePays = true }},
	{engine.Tianjin, DiscarderPaysKong, func(p *tariff) { p.kongShared = false }},
}

func (t *Table) tariff() *tariff {
	p := tariffs[t.config.Preset]
	for _, a := range &amendments {
		if a.preset == t.config.Preset && t.options.Has(a.option) {
			a.amend(&p)
		}
	}
	if p.base > 0 {
		p.base = t.config.Base.Or(p.base)
	}
	return &p
}
