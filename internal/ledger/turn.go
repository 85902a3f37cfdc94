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

// passing is how the deal moves on.
type passing uint8

const (
	keptByWinOrDraw  passing = iota // otherwise it goes to the next player
	keptByWinOrReady                // and a draw counts as a repeat whoever deals next
	neverKept
	takenByWinner // by the first of several; a draw keeps it
)

var passings = map[engine.Preset]passing{
	engine.Riichi: keptByWinOrReady, engine.MCR: neverKept,
	engine.Hongzhong: takenByWinner, engine.Hangzhou: takenByWinner, engine.Sichuan: takenByWinner,
	engine.Changsha: takenByWinner, engine.Wuhan: takenByWinner, engine.Guangdong: takenByWinner,
}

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
	return f.Kind == Draw || f.Kind == Win && (!f.retires() || f.Playing.Len() <= FewestPlayers)
}

// nextTurn follows a row that ends its deal. A round ends when the deal is back with whoever dealt first.
func (f *Form) nextTurn(first Player) Turn {
	next, way := f.Turn, passings[f.Game.Preset]
	next.Deal++
	winner, won := f.firstWinner()
	kept := !won || winner == next.Dealer
	switch way {
	case keptByWinOrDraw, takenByWinner:
	case keptByWinOrReady:
		kept = won && kept || !won && f.Marked(FieldReady).Has(next.Dealer)
	case neverKept:
		kept = false
	}
	if next.Repeats = min(next.Repeats+1, MostRepeats); !kept && (won || way != keptByWinOrReady) {
		next.Repeats = 0
	}
	switch {
	case kept:
	case way == takenByWinner:
		next.Dealer = winner
	default:
		if next.Dealer = (next.Dealer + 1) % f.count; next.Dealer == first {
			next.Round = (next.Round + 1) % score.Seats
		}
	}
	return next
}

func (f *Form) firstWinner() (Player, bool) {
	for i := range f.earlier {
		if f.earlier[i].Kind == Win {
			return f.earlier[i].Player(FieldWinner), true
		}
	}
	return f.Player(FieldWinner), f.Kind == Win
}
