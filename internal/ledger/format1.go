package ledger

import (
	"strings"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// In format 1 each row had its own dealer, round, repeats and payments, and a
// line with the rules stood before any row whose rules differed from the last.

// oldRow is a row of format 1.
type oldRow struct {
	Row
	turn  Turn
	rules string
}

func (r *reader) oldTurn(players Player) Turn {
	n, count := r.numbers("turn", 0, mostPaid)
	r.require(count == len(n) && n[1] < int(players) && n[2] < score.Seats && n[3] <= MostRepeats)
	return Turn{n[0], Player(n[1]), score.Seat(n[2]), uint8(n[3])}
}

func readOldRows(lines []string, players Player) (rows []oldRow, whole bool) {
	rules, ids := "", map[RowID]bool{0: true}
	for _, line := range lines {
		if strings.HasPrefix(line, "rules=") {
			rules = line
			continue
		}
		r := read(line)
		row := oldRow{r.row(players), r.oldTurn(players), rules}
		if r.damaged || rules == "" || ids[row.ID] || row.Settled == nil || row.Kind.SetsUp() {
			return nil, false
		}
		rows, ids[row.ID] = append(rows, row), true
	}
	return rows, true
}

// migrate keeps each row's payments, and adds a correction wherever the replay would have another dealer, round or repeats.
func migrate(e Evening, head *reader, lines []string) (*Replay, error) {
	count := head.number("rows", 0, MostRows)
	if head.damaged || len(lines) > 2*count {
		return nil, ErrDamaged
	}
	rows, whole := readOldRows(lines, e.Count)
	if !whole || len(rows) != count {
		return nil, ErrDamaged
	}
	for _, row := range rows {
		e.Rows = append(e.Rows, row.Row)
	}
	m := migration{nextID: e.newRowID()}
	if e.Rows = nil; count > 0 {
		e.Rules = rows[0].rules
	}
	m.Evening = e
	for len(rows) > 0 {
		rows = rows[m.addDeal(rows):]
	}
	replay := m.Evening.Replay()
	if head.query.Has("turn") { // the players' correction of the deal being played
		turn := head.oldTurn(e.Count)
		replay = replay.Correct(0, FieldDealer, int(turn.Dealer)).Correct(0, FieldRound, int(turn.Round)).Correct(0, FieldRepeats, int(turn.Repeats))
	}
	if head.damaged {
		return nil, ErrDamaged
	}
	return replay, nil
}

// migration replays an evening of format 1 as it rewrites it.
type migration struct {
	Replay
	nextID RowID
}

// addDeal takes the rows that make the next deal, and returns their number.
func (m *migration) addDeal(old []oldRow) (taken int) {
	deal := m.nextDeal(game.DealID(len(m.Deals) + 1))
	rules, playing, over := readRules(old[0].rules), m.All(), false
	for _, row := range old {
		// A changed row could give a deal a second result, or other rules.
		if row.turn.Number != old[0].turn.Number || over && row.Kind < Held || !rules.Fit(&readRules(row.rules).Game) {
			break
		}
		playing &^= row.Winners()
		over = over || row.Kind == Draw || row.Kind == Win && (!rules.Retires() || playing.Len() < FewestPlayers)
		taken++
	}
	var rows []Row
	setUp := func(row Row) {
		row.ID = m.nextID
		rows, m.nextID = append(rows, row), m.nextID+1
	}
	if !deal.Fit(&rules.Game) {
		setUp(Row{Kind: NewRules, Rules: old[0].rules})
	}
	if correction := deal.correctionTo(old[taken-1].turn); correction.Answered != 0 {
		setUp(Row{Kind: Correction, Entry: correction})
	}
	for _, row := range old[:taken] {
		rows = append(rows, row.Row)
	}
	for i := range rows {
		rows[i].Deal = deal.ID
	}
	m.play(deal, rows)
	m.Rows = append(m.Rows, rows...)
	return taken
}

func (t Turn) correctionTo(other Turn) (e Entry) {
	if t.Dealer != other.Dealer {
		e.Set(FieldDealer, 0, int(other.Dealer))
	}
	if t.Round != other.Round {
		e.Set(FieldRound, 0, int(other.Round))
	}
	if t.Repeats != other.Repeats {
		e.Set(FieldRepeats, 0, int(other.Repeats))
	}
	return e
}
