// Package regional scores the regional games. Each picks shared items, with its
// own values, and the parts of its tariff.
package regional

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/internal/conflict"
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
	config     Config
	game       *games.Game
	absent     engine.Set[score.Seat] // North, in a game for three
	needs      engine.Set[games.Condition]
	tariff     tariff
	info       score.Info
	rows       []row    // those that are on, at the values in force
	beaten     []rowSet // for each row, those that it replaces
	qualifying rowSet
	checks     conflict.Checks
	sought     []*item // see planSearch
	guided     guide.Help
}

// rowSet numbers some of a table's rows.
type rowSet = engine.Set[uint8]

// row is an item's place in a table.
type row struct {
	*games.Row
	item   *item
	id     score.ItemID
	value  int // in force
	effect score.Effect
}

// New makes a table. The error is [ErrNoTable] or a [*score.HouseError].
func New(config Config) (*Table, error) {
	g, house := games.Of(config.Preset), config.House
	if g.Scorer != games.ByRows {
		return nil, ErrNoTable
	}
	t := &Table{config: config, game: g, absent: everySeat >> g.Seats << g.Seats}
	t.info = score.Info{
		Unit: score.Unit(g.Unit), ItemUnit: score.Unit(cmp.Or(g.ItemUnit, g.Unit)),
		Minimum: house.Minimum.Or(g.Minimum), Cap: house.Cap.Or(g.Cap),
	}
	for _, fact := range g.Facts {
		t.info.Facts = append(t.info.Facts, score.Fact(fact))
	}
	uses := func(fact score.Fact) bool { return slices.Contains(t.info.Facts, fact) }
	t.checks = conflict.Checks{
		Turns: true, NoNorth: t.absent != 0,
		Declared: uses(score.FactDeclared), Treasure: uses(score.FactTreasure), Liable: uses(score.FactLiable),
	}
	for _, need := range g.Needs {
		if t.applies(need.With, need.Unless) {
			t.needs = t.needs.With(need.That)
		}
	}
	for _, r := range t.listed() {
		t.addRow(r)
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
	t.pickTariff()
	t.planSearch()
	return t, nil
}

// listed returns the table's rows under its options. An item that only an
// option brings also stays if the house gives it a value.
func (t *Table) listed() (rows []row) {
	for i := range t.game.Rows {
		written := &t.game.Rows[i]
		for _, name := range written.Items {
			id, _, _ := strings.Cut(name, "/")
			r := row{Row: written, item: itemNamed(name), id: score.ItemID(id), value: written.Value}
			_, valued := t.config.House.Values.Get(r.id)
			if t.applies(r.With, r.Unless) || valued && r.Unless == "" && !hasRow(rows, r.id) {
				rows = append(rows, r)
			}
		}
	}
	return rows
}

// addRow lists a row at the value in force, and scores it unless it is turned off.
func (t *Table) addRow(r row) {
	n, changed := t.config.House.Values.Get(r.id)
	switch {
	case r.Times:
		r.effect = score.Multiplies
	case r.Big:
		r.effect = score.AddsPoints
	case r.Limit && changed && n == 0, r.Limit && !changed && t.info.Cap > 0:
		r.value, r.effect = t.info.Cap, score.Maxes
	case r.Limit: // without a cap, a limit hand is worth the usual one
		r.value = t.game.Cap
	}
	if changed {
		r.value = n
	} else if r.value == 0 && r.Qualifies {
		r.effect = score.Allows
	}
	t.info.Items = append(t.info.Items, score.Item{ID: r.id, Value: r.value, Open: r.value * one(r.item.when&closed == 0), Effect: r.effect})
	if r.value > 0 || r.effect == score.Allows {
		t.qualifying |= rowSet(one(r.Qualifies)) << len(t.rows)
		t.rows = append(t.rows, r)
	}
}

func (t *Table) findBeaten() {
	t.beaten = make([]rowSet, len(t.rows))
	for i, r := range t.rows {
		for j, other := range t.rows {
			if slices.Contains(r.Replaces, other.item.name) || r.First && other.First && i < j || r.Alone && i != j {
				t.beaten[i] |= 1 << j
			}
		}
	}
}

// Info lists the items at the values in force, 0 if turned off.
func (t *Table) Info() *score.Info { return &t.info }

func hasRow(rows []row, id score.ItemID) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return r.id == id })
}
