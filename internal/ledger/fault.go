package ledger

// Fault is the type of this package's errors.
type Fault uint8

// The faults.
const (
	ErrIncomplete Fault = iota // a question has no answer yet
	ErrTooSmall                // the win would not stand; it can be recorded all the same
	ErrRowGone                 // another tab has changed or removed it
	ErrFull                    // the evening has MostRows
	ErrClash                   // a later row of the deal would no longer be possible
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

func (f Fault) Error() string {
	return "ledger: " + [Faults]string{
		"incomplete", "too small", "row gone", "full", "clash", "bad stake", "no evening", "unsaved", "damaged", "newer format", "not a backup", "too large",
	}[f]
}
