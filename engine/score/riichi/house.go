package riichi

import "github.com/tingpai/tingpai/engine/score"

// house is a [score.House] worked into the rows.
type house struct {
	rows    [itemCount]score.Item
	yakuman itemSet // those that still are
	info    score.Info
}

// With returns the [Table] with a house's changes, in place of any that it had.
//
// A value is the han of a closed hand, and an open hand's stays as far below it
// as it was. A yakuman under 13 han is an ordinary yaku, and an item that is
// turned off is none. The minimum and the cap are points of the total, whoever
// wins. The error is a [*score.HouseError].
func (t Table) With(changes score.House) (score.Table, error) {
	t.house = nil
	if err := changes.Check(t.Info().Items); err != nil {
		return nil, err
	}
	if changes == (score.House{}) {
		return t, nil
	}
	h := &house{rows: rows, info: *t.Info()}
	h.info.Minimum, h.info.Cap = changes.Minimum.Or(0), changes.Cap.Or(0)
	for i := range itemCount {
		row := &h.rows[i]
		if han, changed := changes.Values.Get(row.ID); changed {
			if row.Open > 0 {
				row.Open = max(0, row.Open+han-row.Value)
			}
			row.Value = han
		}
		h.yakuman |= i.when(rows[i].Value == yakumanHan && row.Value >= yakumanHan)
	}
	h.info.Items, t.house = listed(&h.rows, t.Sanma), h
	return t, nil
}

// specialCases pairs an item with the one that it is listed in place of.
var specialCases = [...][2]item{
	{doubleRiichi, riichi}, {ryanpeikou, iipeikou}, {kokushi13, kokushi}, {suuankouTanki, suuankou}, {junseiChuuren, chuuren},
}

// regroup sorts the items found in a hand by what the house makes of them.
func (h *house) regroup(found itemSet) (yakuman, yaku itemSet) {
	for _, pair := range specialCases {
		found |= pair[1].when(found.Has(pair[0]) && h.rows[pair[0]].Value == 0)
	}
	return found & h.yakuman, found &^ h.yakuman
}

// bound applies the minimum and the cap.
func (h *house) bound(total int) (why score.Why, short, capped int) {
	switch {
	case total < h.info.Minimum:
		return score.BelowMinimum, h.info.Minimum - total, total
	case h.info.Cap > 0:
		return "", 0, min(total, h.info.Cap)
	}
	return "", 0, total
}

// shareOf divides a capped self-draw, of which the dealer pays two shares. The
// parts add up to the total, and are whole hundreds if it is.
func (t Table) shareOf(total int, payer, winner score.Seat) int {
	shares := [score.Seats]int{2, 1, 1, 1}
	shares[winner%score.Seats] = 0
	all, before := 0, 0
	for seat, n := range shares[:t.opponents()+1] {
		if all += n; seat < int(payer) {
			before = all
		}
	}
	upTo := func(n int) int { return min(total, roundUp(total*n/all)) }
	return upTo(before+shares[payer]) - upTo(before)
}
