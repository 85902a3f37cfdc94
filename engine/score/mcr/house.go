package mcr

import "github.com/tingpai/tingpai/engine/score"

// prices is what a house may change.
type prices struct {
	values [len(rows)]int
	off    itemSet
	info   score.Info
}

var usualPrices = newPrices(score.House{})

func (t Table) prices() *prices {
	if t.house != nil {
		return t.house
	}
	return usualPrices
}

// With returns the standard rules with a house's changes. An item that is
// turned off is not earned and excludes nothing. The minimum is of the fan
// before flowers, and the cap of the total. The error is a [*score.HouseError].
func (Table) With(house score.House) (score.Table, error) {
	if house == (score.House{}) {
		return Table{}, nil
	}
	house.Minimum = score.Setting{N: house.Minimum.Or(usualMinimum), Set: true}
	if err := house.Check(usualPrices.info.Items); err != nil {
		return nil, err
	}
	return Table{newPrices(house)}, nil
}

func newPrices(house score.House) *prices {
	p := &prices{info: score.Info{
		Unit: score.Fan, ItemUnit: score.Fan, Items: make([]score.Item, len(rows)), FourCopies: true,
		Minimum: house.Minimum.Or(usualMinimum), Cap: house.Cap.Or(0),
		Facts: []score.Fact{
			score.FactSeat, score.FactRound, score.FactLastTile,
			score.FactAfterKong, score.FactRobbedKong, score.FactLastCopy,
		},
	}}
	for i := range item(len(rows)) {
		value, changed := house.Values.Get(rows[i].id)
		if !changed {
			value = rows[i].value
		}
		if p.values[i] = value; value == 0 {
			p.off = p.off.with(i)
		}
		p.info.Items[i] = score.Item{ID: rows[i].id, Value: value}
		if rows[i].needs&closed == 0 {
			p.info.Items[i].Open = value
		}
	}
	return p
}
