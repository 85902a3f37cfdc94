package riichi

import "slices"

// Rulebook is a named way to play and score a match.
type Rulebook uint8

// The rule books. With NoMatch, deals follow one another without end and the points just add up.
const (
	NoMatch Rulebook = iota
	Tenhou
	MahjongSoul
	EMA // the European Mahjong Association's, of 2025
	WRC // the World Riichi Championship's, of 2025
	MLeague
)

var rulebookIDs = []string{"none", "tenhou", "mahjong-soul", "ema", "wrc", "m-league"}

// String returns the id, such as "mahjong-soul".
func (b Rulebook) String() string { return rulebookIDs[int(b)%len(rulebookIDs)] }

// LookupRulebook finds one by its id.
func LookupRulebook(id string) (Rulebook, bool) {
	at := slices.Index(rulebookIDs, id)
	return Rulebook(max(at, 0)), at >= 0
}

// Rulebooks lists those for so many players, NoMatch first.
func Rulebooks(players int) []Rulebook {
	if players == 3 {
		return []Rulebook{NoMatch, Tenhou, MahjongSoul}
	}
	return []Rulebook{NoMatch, Tenhou, MahjongSoul, EMA, WRC, MLeague}
}

// Table returns how the book scores a hand.
func (b Rulebook) Table() Table {
	switch b {
	case MahjongSoul:
		return Table{DoubleYakuman: true, LiableForItAlone: true}
	case EMA:
		return Table{NoRedFives: true, RoundUp: true, NoCountedYakuman: true, OneYakuman: true, CheapDoubleWind: true, DiscarderPaysRepeats: true}
	case WRC:
		return Table{NoRedFives: true, RoundUp: true, CheapDoubleWind: true, LiableForKongs: true, LiableForItAlone: true, DiscarderPaysRepeats: true}
	case MLeague:
		return Table{RoundUp: true, NoCountedYakuman: true, CheapDoubleWind: true, LiableForKongs: true, LiableForItAlone: true}
	default:
		return Table{}
	}
}

// Match returns how the book runs a match of four players, or of three.
func (b Rulebook) Match(players int) Match {
	var m Match
	switch b {
	case NoMatch:
		return m
	case Tenhou:
		m = Match{Start: 25_000, Return: 30_000, Goal: 30_000, Uma: [2]int{20, 10}, Winners: 2, Bust: true, Abortive: true, Nagashi: true}
	case MahjongSoul:
		m = Match{Start: 25_000, Return: 25_000, Goal: 30_000, Uma: [2]int{15, 5}, Winners: 3, Bust: true, Abortive: true, Nagashi: true}
	case EMA:
		m = Match{Start: 30_000, Return: 30_000, Uma: [2]int{15, 5}, Winners: 3, RepeatsToEach: true, OwnSticks: true, Chombo: 20, SharedTies: true}
	case WRC:
		m = Match{Start: 30_000, Return: 30_000, Uma: [2]int{15, 5}, Winners: 1, Chombo: 30, SharedTies: true, SticksLost: true}
	case MLeague:
		m = Match{Start: 25_000, Return: 30_000, Uma: [2]int{30, 10}, Winners: 1, Chombo: 20, SharedTies: true}
	}
	if m.Book, m.Players = b, players; players == 3 {
		const more = 10_000
		m.Start, m.Return, m.Goal, m.Uma[1] = m.Start+more, m.Return+more, m.Goal+more, 0
	}
	return m
}
