package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// The keys of a table's scoring, besides one for each regional option, which is its id.
const (
	KeyMinimum Key = "minimum"
	KeyCap     Key = "cap"
	KeyBase    Key = "base"
	KeyLeast   Key = "least-owed"
	KeyValues  Key = "values"
	KeyName    Key = "name"
)

// Scoring is the table's changes to its preset's scoring.
type Scoring struct {
	tables.Changes
	Match riichi.Match
}

// builtTable is a table with what it was built from.
type builtTable struct {
	preset  engine.Preset
	changes tables.Changes
	table   score.Table
	err     error
}

// lastTable spares building the same table again, which one drawing of the page asks for many times.
var lastTable atomic.Pointer[builtTable]

func (g *Game) builtTable() *builtTable {
	if last := lastTable.Load(); last != nil && last.preset == g.Preset && last.changes == g.Scoring.Changes {
		return last
	}
	built := &builtTable{preset: g.Preset, changes: g.Scoring.Changes}
	built.table, built.err = tables.With(g.Preset, g.Scoring.Changes)
	lastTable.Store(built)
	return built
}

// Table returns the way of scoring, or nil if the rule set has none.
func (g *Game) Table() score.Table { return g.builtTable().table }

// Seats is the number of seats, and so the first that the rule set lacks.
func (g *Game) Seats() score.Seat { return score.Seat(g.Preset.Seats()) }

// Uses reports whether a fact counts under the rule set.
func (g *Game) Uses(fact score.Fact) bool {
	table := g.Table()
	return table != nil && slices.Contains(table.Info().Facts, fact)
}

// ScoringSwitches lists the switches that the rule set's scoring has.
func (g *Game) ScoringSwitches() (keys []Key) {
	if g.Uses(score.FactRiichi) {
		keys = []Key{KeyOpenTanyao, KeyRedFives, KeyRoundUp, KeyDoubleYakuman}
	}
	if g.Uses(score.FactRiichi) && g.Seats() < score.Seats {
		keys = append(keys, KeySplitNorth)
	}
	for _, option := range regional.OptionsOf(g.Preset).Slice() {
		keys = append(keys, Key(option.String()))
	}
	return keys
}

func tableOptions() []Option {
	var options []Option
	var offered engine.Set[regional.Option]
	for _, preset := range engine.Presets() {
		offered |= regional.OptionsOf(preset)
	}
	for _, option := range offered.Slice() {
		options = append(options, memberSwitch(Key(option.String()), option, func(g *Game) *engine.Set[regional.Option] { return &g.Scoring.Options }))
	}
	return append(options,
		settingOption(KeyBase, func(g *Game) *score.Setting { return &g.Scoring.Base }),
		settingOption(KeyLeast, func(g *Game) *score.Setting { return &g.Scoring.Least }),
		settingOption(KeyCap, func(g *Game) *score.Setting { return &g.Scoring.House.Cap }),
		settingOption(KeyMinimum, func(g *Game) *score.Setting { return &g.Scoring.House.Minimum }),
		Option{Key: KeyValues, Scope: OfTable, Get: func(g *Game) string { return g.Scoring.House.Values.String() }, set: setValues},
		private(Option{Key: "shelved", Scope: OfTable, Get: func(g *Game) string { return g.Shelved.String() }, set: setShelved}),
		Option{Key: KeyName, Scope: OfTable, Get: func(g *Game) string { return g.Name }, set: setName},
	)
}

// ParseNumber reads a whole number from 0 to most, also as a Chinese keyboard types it.
func ParseNumber(text string, most int) (int, error) {
	digits := strings.Map(func(r rune) rune {
		if r >= '０' && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, strings.TrimSpace(text))
	number, err := strconv.ParseUint(digits, 10, 31)
	if err != nil || int(number) > most {
		return 0, choices("0-" + strconv.Itoa(most))
	}
	return int(number), nil
}

// settingOption is a number that, left empty, is as the rule set has it.
func settingOption(key Key, field func(*Game) *score.Setting) Option {
	return Option{
		Key: key, Scope: OfTable,
		Get: func(g *Game) string {
			if !field(g).Set {
				return ""
			}
			return strconv.Itoa(field(g).N)
		},
		set: func(g *Game, text string) (err error) {
			switch *field(g) = (score.Setting{Set: true}); strings.TrimSpace(text) {
			case "":
				field(g).Set = false
			case None:
			default:
				field(g).N, err = ParseNumber(text, score.MaxSetting)
			}
			return err
		},
	}
}

func setValues(g *Game, text string) (err error) {
	g.Scoring.House.Values, err = score.ParseValues(text)
	return err
}

// SetValue gives an item a house value, which is remembered while 0 turns it
// off. With no value, the item gets back that one or else the rule set's.
func (g *Game) SetValue(id score.ItemID, value score.Setting) error {
	return g.try(func(g *Game) error {
		values := g.Scoring.House.Values
		before, _ := values.Get(id)
		shelved, isShelved := g.Shelved.Get(id)
		switch {
		case value.Set:
			values = values.With(id, value.N)
		case isShelved:
			values = values.With(id, shelved)
		default:
			values = values.Without(id)
		}
		if off := value.Set && value.N == 0; !off {
			g.Shelved = g.Shelved.Without(id)
		} else if before > 0 {
			g.Shelved = g.Shelved.With(id, before)
		}
		option, _ := Lookup(KeyValues)
		return option.Set(g, values.String())
	})
}

func setShelved(g *Game, text string) (err error) {
	g.Shelved, err = score.ParseValues(text)
	return err
}

// MaxName is the most characters in a name.
const MaxName = 24

// ErrLongName says that a name has more than MaxName characters.
var ErrLongName = errors.New("the name is too long")

// CleanName puts a name on one line, without what would not show.
func CleanName(typed string) (string, error) {
	name := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, ""), func(r rune) bool {
		const joiner = '\u200d' // it holds an emoji together
		return !strconv.IsPrint(r) && r != joiner || r == ' '
	}), " ")
	if utf8.RuneCountInString(name) > MaxName {
		return "", ErrLongName
	}
	return name, nil
}

func setName(g *Game, text string) (err error) {
	g.Name, err = CleanName(text)
	return err
}

// Base returns the points that are added to each payment, if the rule set has any.
func (g *Game) Base() (int, bool) {
	if table, ok := g.Table().(*regional.Table); ok {
		return table.Base()
	}
	return 0, false
}

// Least returns the points that each loser must owe for a win to stand, if the rule set has such a rule.
func (g *Game) Least() (int, bool) {
	if table, ok := g.Table().(*regional.Table); ok {
		return table.Least()
	}
	return 0, false
}
