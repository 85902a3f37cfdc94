package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// design is a region's table before options and house values.
type design struct {
	// Where the units differ, items are fan, and each fan doubles the points.
	unit, itemUnit score.Unit
	start          int // points that every hand has
	plain          int // points of a hand to which no item adds any
	minimum, cap   int
	facts          []score.Fact
	conditions     engine.Set[condition]
	options        engine.Set[Option]
	rows           []row // in the order shown, 64 at most
	pays           tariff
	amendments     []amendment
	usual          []int // the commonest totals, where they are points
}

// row is an item's place in a table.
type row struct {
	item     *item
	value    int
	effect   score.Effect
	extra    int     // points added after all doubling
	replaces []*item // earlier rows
	first    bool    // of such rows, only the first that applies counts
	alone    bool    // it replaces every other row
	eased    bool    // a factor that gains half as much once an item adds points: ×2 is then ×1.5
}

// optionRows are the rows that options add or change.
var optionRows = [...]struct {
	option Option
	row
}{
	{NoWildcardsDouble, row{item: noWildcards, value: 2, effect: score.Multiplies}},
	{SevenPairsDouble, row{item: sevenPairs, value: 2, effect: score.Multiplies}},
	{SelfDrawFan, row{item: selfDraw, value: 1}},
	{CheapHonours, row{item: bigFourWinds, value: 8}},
	{CheapHonours, row{item: allHonours, value: 8}},
	{EachCall, row{item: everyCall, value: 1}},
	{CheapTriplets, row{item: allTriplets, value: 1}},
	{CheapEightPairs, row{item: eightPairs, value: 1, first: true}},
}

var designs = [...]*design{
	engine.Family: {
		unit: score.Fan, itemUnit: score.Fan, cap: 4,
		facts: []score.Fact{score.FactLastTile, score.FactAfterKong, score.FactRobbedKong},
		rows: []row{
			{item: selfDraw, value: 1},
			{item: allTriplets, value: 1},
			{item: sevenPairs, value: 1},
			{item: halfFlush, value: 1},
			{item: pureStraight, value: 1},
			{item: kongReplacement, value: 1},
			{item: robbedKong, value: 1},
			{item: lastTile, value: 1},
			{item: fullFlush, value: 2},
			{item: littleThreeDragons, value: 2},
			{item: luxurySevenPairs, value: 2, replaces: []*item{sevenPairs}},
			{item: thirteenOrphans, value: 4},
			{item: allHonours, value: 4},
			{item: allTerminals, value: 4},
			{item: bigThreeDragons, value: 4},
			{item: bigFourWinds, value: 4},
			{item: littleFourWinds, value: 4},
			{item: nineGates, value: 4},
			{item: fourKongs, value: 4},
		},
		pays: tariff{curve: doubling},
	},
	engine.Hongzhong: {
		unit: score.Points, itemUnit: score.Points, start: 2,
		facts:      []score.Fact{score.FactRobbedKong},
		conditions: 1<<selfDrawOnly | 1<<robbingWins,
		options:    1<<DiscardWins | 1<<NoWildcardsDouble | 1<<SevenPairsDouble,
		pays: tariff{
			everyonePays: true, robbedPays: true, kongs: [...]int{CalledKong: 3, 1, 2, 0},
			turned: 2, perHit: 2,
		},
		usual: []int{2, 4, 8},
	},
	engine.Hangzhou: {
		unit: score.Points, itemUnit: score.Points, start: 1,
		facts:      []score.Fact{score.FactSeat, score.FactRepeats, score.FactAfterKong, score.FactFloats},
		conditions: 1 << selfDrawOnly,
		options:    1<<DiscardWins | 1<<NoWildcardsDouble,
		rows: []row{
			{item: wildWait, value: 2, effect: score.Multiplies},
			{item: kongReplacement, value: 2, effect: score.Multiplies},
			{item: sevenPairs, value: 2, effect: score.Multiplies},
			{item: wildFloat, value: 2, effect: score.Multiplies},
			{item: luxuryByOwnFours, value: 2, effect: score.Multiplies},
		},
		pays: tariff{dealer: dealerTerms{times: [4]int{2, 4, 8}}},
	},
	engine.Sichuan: {
		unit: score.Fan, itemUnit: score.Fan, cap: 4,
		facts:   []score.Fact{score.FactLastTile, score.FactAfterKong, score.FactRobbedKong},
		options: 1 << SelfDrawFan,
		rows: []row{
			{item: root, value: 1},
			{item: allTriplets, value: 1},
			{item: allDeclared, value: 1},
			{item: kongReplacement, value: 1},
			{item: kongDiscard, value: 1},
			{item: robbedKong, value: 1},
			{item: lastTile, value: 1},
			{item: fullFlush, value: 2},
			{item: sevenPairs, value: 2},
		},
		pays:       tariff{curve: doubling, selfDrawn: 1, kongs: [...]int{CalledKong: 2, 1, 2, 0}, bloody: true, pig: 16},
		amendments: []amendment{{SelfDrawFan, func(p *tariff) { p.selfDrawn = 0 }}},
	},
	engine.Changsha: {
		unit: score.Points, itemUnit: score.Points, plain: 1,
		facts:   []score.Fact{score.FactSeat, score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn},
		options: 1 << NoDealerBonus,
		rows: []row{
			{item: allTriplets, value: 6},
			{item: fullFlush, value: 6},
			{item: all258, value: 6},
			{item: allDeclared, value: 6},
			{item: sevenPairs, value: 6},
			{item: luxuryByRoots, value: 6},
			{item: kongReplacement, value: 6},
			{item: kongDiscard, value: 6},
			{item: robbedKong, value: 6},
			{item: lastTile, value: 6},
			{item: heavenly, value: 6},
			{item: earthly, value: 6},
		},
		pays: tariff{
			dealer: dealerTerms{perUnit: 6},
			turned: 2, birds: true,
		},
		amendments: []amendment{{NoDealerBonus, func(p *tariff) { p.dealer, p.leastDrawn = dealerTerms{}, 2 }}},
		usual:      []int{1, 6, 12, 18, 24},
	},
	engine.HongKong: {
		unit: score.Faan, itemUnit: score.Faan, minimum: 3, cap: 10,
		facts:   []score.Fact{score.FactSeat, score.FactRound, score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn},
		options: 1 << FullShooter,
		rows: []row{
			{item: selfDraw, value: 1},
			{item: concealed, value: 1},
			{item: allRuns, value: 1},
			{item: dragonTriplet, value: 1},
			{item: seatWind, value: 1},
			{item: roundWind, value: 1},
			{item: seatFlower, value: 1},
			{item: noFlowers, value: 1},
			{item: kongReplacement, value: 1},
			{item: robbedKong, value: 1},
			{item: lastTile, value: 1},
			{item: terminalsAndHonours, value: 1},
			{item: flowerSet, value: 2},
			{item: allTriplets, value: 3},
			{item: halfFlush, value: 3},
			{item: sevenPairs, value: 4, replaces: []*item{concealed}},
			{item: littleThreeDragons, value: 5, replaces: []*item{dragonTriplet}},
			{item: fullFlush, value: 7},
			{item: bigThreeDragons, value: 8, replaces: []*item{dragonTriplet}},
			{item: thirteenOrphans, effect: score.Maxes},
			{item: nineGates, effect: score.Maxes},
			{item: fourKongs, effect: score.Maxes},
			{item: allTerminals, effect: score.Maxes},
			{item: allHonours, effect: score.Maxes},
			{item: bigFourWinds, effect: score.Maxes},
			{item: littleFourWinds, effect: score.Maxes},
			{item: heavenly, effect: score.Maxes},
			{item: earthlyDiscard, effect: score.Maxes},
			{item: fourConcealedDrawn, effect: score.Maxes},
		},
		pays:       tariff{curve: tapering, everyonePays: true, discarder: 200, drawn: 200},
		amendments: []amendment{{FullShooter, func(p *tariff) { p.everyonePays, p.discarder = false, 400 }}},
	},
	engine.Taiwan: {
		unit: score.Tai, itemUnit: score.Tai,
		facts:   []score.Fact{score.FactSeat, score.FactRound, score.FactRepeats, score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn},
		options: 1 << CheapHonours,
		rows: []row{
			{item: selfDraw, value: 1},
			{item: concealed, value: 1},
			{item: singleWait, value: 1},
			{item: dragonTriplet, value: 1},
			{item: seatWind, value: 1},
			{item: roundWind, value: 1},
			{item: seatFlower, value: 1},
			{item: kongReplacement, value: 1},
			{item: robbedKong, value: 1},
			{item: lastTile, value: 1},
			{item: flowerSet, value: 2},
			{item: bareRuns, value: 2},
			{item: allCalled, value: 2, replaces: []*item{singleWait}},
			{item: threeConcealed, value: 2},
			{item: concealedSelfDraw, value: 3, replaces: []*item{selfDraw, concealed}},
			{item: allTriplets, value: 4},
			{item: halfFlush, value: 4},
			{item: littleThreeDragons, value: 4, replaces: []*item{dragonTriplet}},
			{item: fourConcealed, value: 5},
			{item: fullFlush, value: 8},
			{item: bigThreeDragons, value: 8, replaces: []*item{dragonTriplet}},
			{item: littleFourWinds, value: 8, replaces: []*item{seatWind, roundWind}},
			{item: fiveConcealed, value: 8},
			{item: pairsAndTriplet, value: 8},
			{item: bigFourWinds, value: 16, replaces: []*item{seatWind, roundWind}},
			{item: allHonours, value: 16},
			{item: earthlyDraw, value: 16, replaces: []*item{concealed, concealedSelfDraw}},
			{item: human, value: 16, replaces: []*item{concealed}},
			{item: heavenly, value: 24, replaces: []*item{concealed, concealedSelfDraw}},
		},
		pays: tariff{base: 5, dealer: dealerTerms{add: 1, perRepeat: 2}},
	},
	engine.Guangdong: {
		unit: score.Points, itemUnit: score.Points, start: 2,
		facts:      []score.Fact{score.FactSeat, score.FactRobbedKong},
		conditions: 1<<selfDrawOnly | 1<<robbingWins,
		options:    1<<DiscardWins | 1<<NoWildcardsDouble | 1<<SevenPairsDouble,
		pays: tariff{
			everyonePays: true, kongs: [...]int{CalledKong: 1, 1, 2, 0},
			turned: 4, perHit: 2,
		},
		amendments: []amendment{{DiscardWins, func(p *tariff) { p.everyonePays = false }}},
		usual:      []int{2, 4, 8},
	},
	engine.Wuhan: {
		unit: score.Points, itemUnit: score.Fan, plain: 1, cap: 300,
		facts:      []score.Fact{score.FactSeat, score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactLaid},
		conditions: 1<<neverOnWildcard | 1<<needsCall | 1<<needs258 | 1<<fewWildcards,
		options:    1<<EachCall | 1<<TwoWildcards | 1<<NoWildcardsDouble,
		rows: []row{
			{item: allTriplets, value: 10, effect: score.AddsPoints},
			{item: fullFlush, value: 10, effect: score.AddsPoints},
			{item: all258, value: 10, effect: score.AddsPoints},
			{item: anyHonours, value: 10, effect: score.AddsPoints},
			{item: allCalled, value: 10, effect: score.AddsPoints},
			{item: kongReplacement, value: 10, effect: score.AddsPoints},
			{item: robbedKong, value: 10, effect: score.AddsPoints},
			{item: lastDraw, value: 10, effect: score.AddsPoints},
			{item: anyCall, value: 1},
			{item: hard, value: 1},
			{item: meldedKong, value: 1},
			{item: laidTile, value: 1},
			{item: concealedKong, value: 2},
			{item: laidWildcard, value: 2},
			{item: selfDraw, value: 2, effect: score.Multiplies, eased: true},
		},
		pays: tariff{
			everyonePays: true, discarder: 200, bigDiscarder: 150, dealer: dealerTerms{times: [4]int{2}},
			ownFan: true, least: 16, topped: 4,
		},
		amendments: []amendment{{EachCall, func(p *tariff) { p.topped = 5 }}},
		usual:      []int{2, 4, 8, 16, 20, 30, 32, 40, 60},
	},
	engine.Nanchang: {
		unit: score.Points, itemUnit: score.Fan, plain: 1,
		facts:   []score.Fact{score.FactSeat, score.FactAfterKong, score.FactFirstTurn},
		options: 1<<AllPayExtras | 1<<CheapTriplets,
		rows: []row{
			{item: selfDraw, value: 1},
			{item: sevenPairs, value: 1},
			{item: scattered, value: 1},
			{item: kongReplacement, value: 1},
			{item: drawnWildWait, value: 1, extra: 5},
			{item: hardForm, value: 1, extra: 5},
			{item: allTriplets, value: 2},
			{item: hardSevenPairs, value: 2, replaces: []*item{sevenPairs}},
			{item: sevenStars, value: 2, replaces: []*item{scattered}},
			{item: heavenly, value: 20, effect: score.AddsPoints, alone: true},
			{item: earthly, value: 20, effect: score.AddsPoints, alone: true},
		},
		pays: tariff{
			everyonePays: true, discarder: 200, dealer: dealerTerms{times: [4]int{2}}, ceiling: 1 << 6, extra: 5,
			kongs: [...]int{CalledKong: 1, 1, 2, 10}, kongShared: true, perFlipped: 2, perNext: 1, heldBoomsAt: 5,
		},
		amendments: []amendment{{AllPayExtras, func(p *tariff) { p.allExtra = true }}},
		usual:      []int{1, 2, 4, 6, 7, 8, 9, 13, 20},
	},
	engine.Wenzhou: {
		unit: score.Points, itemUnit: score.Points, plain: 1,
		facts:   []score.Fact{score.FactSeat, score.FactRepeats, score.FactFirstTurn},
		options: 1<<CheapEightPairs | 1<<NoWildcardsDouble,
		rows: []row{
			{item: heavenly, value: 4, first: true},
			{item: earthly, value: 4, first: true},
			{item: threeWildcards, value: 4, first: true},
			{item: selfDrawnEightPairs, value: 4, first: true},
			{item: hardEightPairs, value: 4, first: true},
			{item: wildcardsAlone, value: 2, first: true},
			{item: eightPairs, value: 2, first: true},
			{item: selfDraw, value: 2, first: true},
			{item: hard, value: 2, first: true},
		},
		pays: tariff{
			everyonePays: true, dealer: dealerTerms{times: [4]int{2, 4, 6, 8}},
			kongs: [...]int{CalledKong: 1, 1, 2, 0}, kongShared: true, perFlipped: 1,
		},
		usual: []int{1, 2, 4},
	},
	engine.Fuzhou: {
		unit: score.Points, itemUnit: score.Points, start: 10,
		facts:      []score.Fact{score.FactSeat, score.FactRepeats, score.FactFirstTurn, score.FactLaid},
		conditions: 1<<neverOnWildcard | 1<<keptWildcards,
		options:    1<<AllPay | 1<<NoWildcardsDouble,
		rows: []row{
			{item: flower, value: 2},
			{item: gold, value: 2},
			{item: meldedKong, value: 2},
			{item: concealedKong, value: 4},
			{item: flowerSet, value: 4},
			{item: goldTriplet, value: 120, first: true},
			{item: goldPair, value: 60, first: true},
			{item: heavenly, value: 40, first: true},
			{item: wildcardsAlone, value: 40, first: true},
			{item: robGold, value: 30, first: true},
			{item: noFlowerOrKong, value: 30, first: true},
			{item: oneFlower, value: 15, first: true},
		},
		pays:       tariff{robGold: true, dealer: dealerTerms{perRepeat: 2}},
		amendments: []amendment{{AllPay, func(p *tariff) { p.everyonePays = true }}},
		usual:      []int{10, 12, 14, 16, 18, 20, 22, 27, 40},
	},
	engine.Tianjin: {
		unit: score.Points, itemUnit: score.Points, plain: 1,
		facts:      []score.Fact{score.FactSeat, score.FactAfterKong, score.FactFirstTurn},
		conditions: 1<<selfDrawOnly | 1<<needsItem,
		options:    1<<DiscardWins | 1<<DiscarderPaysKong,
		rows: []row{
			{item: catchFive, value: 3},
			{item: pureStraight, value: 4},
			{item: noWildcards, value: 2, effect: score.Multiplies},
			{item: wildWait, value: 2, effect: score.Multiplies},
			{item: kongReplacement, value: 2, effect: score.Multiplies},
			{item: doubleWildWait, value: 2, effect: score.Multiplies},
			{item: wildSuitStraight, value: 2, effect: score.Multiplies},
			{item: heavenly, value: 4, effect: score.Multiplies},
			{item: earthly, value: 4, effect: score.Multiplies},
		},
		pays:       tariff{everyonePays: true, kongs: [...]int{CalledKong: 1, 1, 2, 0}, kongShared: true, stakes: true},
		amendments: []amendment{{DiscarderPaysKong, func(p *tariff) { p.kongShared = false }}},
		usual:      []int{2, 3, 4, 6, 7, 8, 12, 14, 16},
	},
}
