// Package regional scores the regional games. Each table is a list of
// shared items with their values, and one formula makes a total of them all.
package regional

import (
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// ErrNoTable says that this package does not score a rule set.
var ErrNoTable = errors.New("the rule set has no regional table")

// Config chooses a table, and says how one house plays it. It is comparable.
type Config struct {
	Preset  engine.Preset
	Options engine.Set[Option] // those that the table does not offer are ignored
	Base    score.Setting      // 底, in a table that adds one to each payment
	Least   score.Setting      // what each loser must owe, in a table that has such a rule
	House   score.House
}

// Table is a [score.Table]. Make one with [New].
type Table struct {
	config  Config
	options engine.Set[Option] // those in force
	design  *design
	noChows bool
	info    score.Info
	rows    []row    // those that are on, at the values in force
	beaten  []rowSet // for each row, those that it replaces
	sought  []*item  // see planSearch
	guided  bool
}

// rowSet numbers some of a table's rows.
type rowSet = engine.Set[uint8]

func designOf(preset engine.Preset) *design {
	if int(preset) >= len(designs) {
		return nil
	}
	return designs[preset]
}

// OptionsOf returns the options that a rule set's table offers.
func OptionsOf(preset engine.Preset) engine.Set[Option] {
	if d := designOf(preset); d != nil {
		return d.options
	}
	return 0
}

// New makes a table. The error is [ErrNoTable] or a [*score.HouseError].
func New(config Config) (*Table, error) {
	d := designOf(config.Preset)
	if d == nil {
		return nil, ErrNoTable
	}
	house := config.House
	t := &Table{config: config, options: config.Options & d.options, design: d, noChows: config.Preset.Customs().NoChows}
	t.info = score.Info{
		Unit: d.unit, ItemUnit: d.itemUnit, Facts: d.facts,
		Minimum: house.Minimum.Or(d.minimum), Cap: house.Cap.Or(d.cap),
	}
	for _, r := range t.listed() {
		if n, changed := house.Values.Get(r.item.id); changed {
			if r.value = n; r.effect == score.Maxes && n > 0 {
				r.effect = score.Adds
			}
		} else if r.effect == score.Maxes {
			// Without a cap, a limit hand is worth the usual one.
			if r.value = t.info.Cap; r.value == 0 {
				r.value, r.effect = d.cap, score.Adds
			}
		}
		t.info.Items = append(t.info.Items, score.Item{ID: r.item.id, Value: r.value, Open: r.value, Effect: r.effect})
		if r.item.closed {
			t.info.Items[len(t.info.Items)-1].Open = 0
		}
		if r.value > 0 {
			t.rows = append(t.rows, r)
		}
	}
	house.Minimum, house.Cap = score.Setting{N: t.info.Minimum, Set: true}, score.Setting{N: t.info.Cap, Set: true}
	if err := house.Check(t.info.Items); err != nil {
		return nil, err
	}
	for _, points := range [...]score.Setting{config.Base, config.Least} {
		if err := (score.House{Cap: points}).Check(nil); err != nil { // they have the range of a cap
			return nil, err
		}
	}
	t.info.Fixed = len(t.rows) == 0
	t.findBeaten()
	t.planSearch()
	return t, nil
}

// listed returns the table's rows under its options. The row of an option that
// is off stays only if the house gives it a value.
func (t *Table) listed() []row {
	rows := slices.Clone(t.design.rows)
	for _, change := range optionRows {
		at := slices.IndexFunc(rows, func(r row) bool { return r.item.id == change.item.id })
		_, valued := t.config.House.Values.Get(change.item.id)
		switch on := t.options.Has(change.option); {
		case at < 0 && (on || valued && t.design.options.Has(change.option)):
			rows = append(rows, change.row)
		case on && change.first: // it is now the least, so the last to apply
			rows = append(slices.Delete(rows, at, at+1), change.row)
		case on:
			rows[at].item, rows[at].value = change.item, change.value
		}
	}
	return rows
}

func (t *Table) findBeaten() {
	t.beaten = make([]rowSet, len(t.rows))
	for i, r := range t.rows {
		for j, other := range t.rows {
			if slices.Contains(r.replaces, other.item) || r.first && other.first && i < j || r.alone && i != j {
				t.beaten[i] |= 1 << j
			}
		}
	}
}

// Info lists the items at the values in force, 0 if turned off.
func (t *Table) Info() *score.Info { return &t.info }

// scores reports whether the table has an item, and has it on.
func (t *Table) scores(it *item) bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return r.item == it })
}
