package ledger

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// MostRepeats is the limit on a dealer's repeats.
const MostRepeats = 99

// Turn is where the evening stands during one deal.
type Turn struct {
	Deal    int // counted from 0
	Dealer  Player
	Round   score.Seat
	Repeats uint8
}

// Seat returns a player's wind.
func (t Turn) Seat(p, count Player) score.Seat { return score.Seat((p + count - t.Dealer) % count) }

// Player returns who has a wind.
func (t Turn) Player(s score.Seat, count Player) Player { return (t.Dealer + Player(s)) % count }

// Turn is the deal being played now.
func (e *Evening) Turn() Turn {
	turn := e.afterRows()
	if c := e.Corrected; c != nil { // the deal's number still follows the rows
		turn.Dealer, turn.Round, turn.Repeats = c.Dealer, c.Round, c.Repeats
	}
	return turn
}

func (e *Evening) afterRows() Turn {
	if len(e.Rows) == 0 {
		return Turn{}
	}
	last := &e.Rows[len(e.Rows)-1]
	f := e.Form(last)
	if !f.endsDeal() {
		return last.Turn
	}
	return f.nextTurn(e.Rows[0].Turn.Dealer)
}

// Correct sets the dealer, the round and the repeats of the deal being played.
func (e *Evening) Correct(t Turn) {
	e.Corrected = &Turn{e.Turn().Deal, t.Dealer % e.Count, t.Round % score.Seats, min(t.Repeats, MostRepeats)}
}

func (f *Form) endsDeal() bool {
	stranded := f.Playing.Len() < FewestPlayers // an earlier row was changed into the deal's last win
	return stranded || f.Kind == Draw || f.Kind == Win && (!f.retires() || f.Playing.Len() <= FewestPlayers)
}

// nextTurn follows a row that ends its deal.
func (f *Form) nextTurn(first Player) Turn {
	now := f.Turn
	d := engine.Dealing{Players: int(f.count), First: int(first), Dealer: int(now.Dealer), Round: int(now.Round), Repeats: int(now.Repeats)}
	if winner, won := f.firstWinner(); won {
		d = f.Game.Preset.AfterWin(d, int(winner))
	} else {
		d = f.Game.Preset.AfterDraw(d, f.Marked(FieldReady).Has(now.Dealer))
	}
	return Turn{now.Deal + 1, Player(d.Dealer), score.Seat(d.Round), uint8(min(d.Repeats, MostRepeats))}
}

func (f *Form) firstWinner() (Player, bool) {
	for i := range f.earlier {
		if f.earlier[i].Kind == Win {
			return f.earlier[i].Player(FieldWinner), true
		}
	}
	return f.Player(FieldWinner), f.Kind == Win
}
