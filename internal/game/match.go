package game

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// The keys of a match's rules; see [riichi.Match].
const (
	KeyStart         Key = "match-start"
	KeyReturn        Key = "match-return"
	KeyOka           Key = "match-oka"
	KeyFirstUma      Key = "match-uma-1"
	KeySecondUma     Key = "match-uma-2"
	KeyGoal          Key = "match-goal"
	KeyChombo        Key = "match-chombo"
	KeyWinners       Key = "match-winners"
	KeyEastOnly      Key = "match-east-only"
	KeyBust          Key = "match-bust"
	KeyRepeatsToEach Key = "match-repeats-to-each"
	KeyOwnSticks     Key = "match-own-sticks"
	KeyAbortive      Key = "match-abortive"
	KeyNagashi       Key = "match-nagashi"
	KeySharedTies    Key = "match-shared-ties"
	KeySticksLost    Key = "match-sticks-lost"
)

// The reasons why a match cannot have a rule.
var (
	ErrNoMatch     = errors.New("no rule book is chosen for matches")
	ErrNotHundreds = errors.New("points come in hundreds")
	ErrLowReturn   = errors.New("the return is below the start")
	ErrUnevenOka   = errors.New("the oka does not divide among the players")
)

// mostUnits is the limit on uma, oka and penalties.
const mostUnits = score.MaxSetting / riichi.ResultUnit

// InMatches reports whether an evening under these rules is a series of matches.
func (g *Game) InMatches() bool { return g.Scoring.Match.Book != riichi.NoMatch }

func matchOptions() []Option {
	type match = *riichi.Match
	units := func(key Key, field func(match) *int) Option {
		return matchNumber(key, mostUnits, field, func(match) error { return nil })
	}
	flag := func(key Key, field func(match) *bool) Option {
		return ofMatch(fieldSwitch(key, OfTable, func(g *Game) *bool { return field(&g.Scoring.Match) }))
	}
	return []Option{
		matchNumber(KeyStart, score.MaxSetting, func(m match) *int { return &m.Start }, func(m match) error {
			m.Return = max(m.Return, m.Start)
			return checkPoints(m)
		}),
		matchNumber(KeyReturn, score.MaxSetting, func(m match) *int { return &m.Return }, checkPoints),
		private(ofMatch(Option{Key: KeyOka, Scope: OfTable, Get: getOka, set: setOka})),
		units(KeyFirstUma, func(m match) *int { return &m.Uma[0] }),
		units(KeySecondUma, func(m match) *int { return &m.Uma[1] }),
		matchNumber(KeyGoal, score.MaxSetting, func(m match) *int { return &m.Goal }, checkPoints),
		units(KeyChombo, func(m match) *int { return &m.Chombo }),
		matchNumber(KeyWinners, score.Seats-1, func(m match) *int { return &m.Winners }, func(m match) error {
			if m.Winners == 0 {
				return choices("1, 2, 3")
			}
			return nil
		}),
		flag(KeyEastOnly, func(m match) *bool { return &m.EastOnly }),
		flag(KeyBust, func(m match) *bool { return &m.Bust }),
		flag(KeyRepeatsToEach, func(m match) *bool { return &m.RepeatsToEach }),
		flag(KeyOwnSticks, func(m match) *bool { return &m.OwnSticks }),
		flag(KeyAbortive, func(m match) *bool { return &m.Abortive }),
		flag(KeyNagashi, func(m match) *bool { return &m.Nagashi }),
		flag(KeySharedTies, func(m match) *bool { return &m.SharedTies }),
		flag(KeySticksLost, func(m match) *bool { return &m.SticksLost }),
	}
}

// ofMatch refuses a change to an option while there is no match.
func ofMatch(o Option) Option {
	set := o.set
	o.OfMatch, o.set = true, func(g *Game, text string) error {
		switch {
		case g.InMatches():
			return set(g, text)
		case text == o.Get(g):
			return nil
		}
		return ErrNoMatch
	}
	return o
}

func matchNumber(key Key, most int, field func(*riichi.Match) *int, settle func(*riichi.Match) error) Option {
	return ofMatch(Option{
		Key: key, Scope: OfTable,
		Get: func(g *Game) string { return strconv.Itoa(*field(&g.Scoring.Match)) },
		set: func(g *Game, text string) (err error) {
			if *field(&g.Scoring.Match), err = ParseNumber(text, most); err != nil {
				return err
			}
			return settle(&g.Scoring.Match)
		},
	})
}

func checkPoints(m *riichi.Match) error {
	switch {
	case m.Start%100 != 0, m.Return%100 != 0, m.Goal%100 != 0:
		return ErrNotHundreds
	case m.Return < m.Start:
		return ErrLowReturn
	}
	return nil
}

// The oka is not stored: it is another way to say what the return is.
func getOka(g *Game) string { return Thousands(g.Scoring.Match.Oka()) }

func setOka(g *Game, text string) error {
	if text == getOka(g) {
		return nil
	}
	m := &g.Scoring.Match
	oka, err := ParseNumber(text, mostUnits)
	if err != nil {
		return err
	}
	if m.Return = min(m.Start+oka*riichi.ResultUnit/m.Players, score.MaxSetting); m.Oka() != oka*riichi.ResultUnit || checkPoints(m) != nil {
		return ErrUnevenOka
	}
	return nil
}

// Thousands writes points in the unit of a result, with the decimals that they need: 52 or -22.5.
func Thousands(points int) string {
	if points < 0 {
		return "-" + Thousands(-points)
	}
	digits := strconv.Itoa(points/riichi.ResultUnit) + "." + strconv.Itoa(riichi.ResultUnit + points%riichi.ResultUnit)[1:]
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}
