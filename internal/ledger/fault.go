package ledger

import (
	"strconv"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// Fault is the type of this package's errors.
type Fault uint8

// The faults. Those up to ErrClash come in a [*Refusal].
const (
	ErrBelowMinimum Fault = iota
	ErrTooSmall           // a loser owes less than the table's least
	ErrNoSuchFu           // no hand has those han and fu
	ErrSelfDrawOnly
	ErrNoWin        // the scored hand does not win for that player
	ErrTooManyTiles // more are counted than there are
	ErrClash        // a later row would no longer be possible

	ErrIncomplete   // a question has no answer yet
	ErrDealOver     // the row stands after its deal has ended
	ErrSharedDraw   // a self-draw has one winner
	ErrMidDeal      // the rule set can change only between deals
	ErrNoSeat       // the rule set seats fewer than are playing
	ErrEmptySeat    // a match needs every seat filled
	ErrMixedEvening // an evening has only matches, or none
	ErrRowGone      // another tab has changed or removed it
	ErrRecorded     // another tab has recorded the hand
	ErrFull         // the evening has MostRows
	ErrBadStake
	ErrNoEvening
	ErrUnsaved // the browser refused to store it
	ErrDamaged
	ErrNewer // a later release wrote it
	ErrNotABackup
	ErrTooLarge // the backup is over MostBackupBytes

	// Faults is their number.
	Faults
)

// Error gives only the number; package text has the words.
func (f Fault) Error() string { return "ledger fault " + strconv.Itoa(int(f)) }

// Refusal is a fault of a row that is answered in full, with what a message needs.
type Refusal struct {
	Fault Fault
	Limit int // the minimum, the least, the number of tiles, or the deal that clashes
	Unit  score.Unit
	Why   score.Why // for ErrNoWin
	// Remedy is the house rule under which the row would stand, if there is one.
	Remedy Amendment
}

// Amendment is a new value for one house rule.
type Amendment struct {
	Key   game.Key
	Value string
}

func (r *Refusal) Error() string { return r.Fault.Error() }
func (r *Refusal) Unwrap() error { return r.Fault }
