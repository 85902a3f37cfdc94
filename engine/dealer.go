package engine

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/games"
)

// Dealing is where an evening stands during one deal. Players are counted from
// 0 in the order of play.
type Dealing struct {
	Players int // how many there are
	First   int // who dealt first; a round ends when the deal passes back to them
	Dealer  int
	Round   int // 0 for east to 3 for north, where there is one
	Repeats int
}

// AfterWin returns the deal that follows a win. Where a deal goes on after a win, it goes by the first.
func (p Preset) AfterWin(d Dealing, winner int) Dealing {
	switch way := games.Of(p).Deal; {
	case winner == d.Dealer && way != games.NeverKept:
		d.Repeats++
	case way == games.TakenByWinner:
		d.Dealer, d.Repeats = winner, 0
	default:
		d.pass(p, 0)
	}
	return d
}

// AfterWins is AfterWin for a discard on which several players won. A dealer who is
// among them stays, but where the winner takes the deal, it goes to the discarder.
func (p Preset) AfterWins(d Dealing, winners []int, discarder int) Dealing {
	switch {
	case len(winners) == 1:
		return p.AfterWin(d, winners[0])
	case games.Of(p).Deal == games.TakenByWinner:
		return p.AfterWin(d, discarder)
	case slices.Contains(winners, d.Dealer):
		return p.AfterWin(d, d.Dealer)
	}
	d.pass(p, 0)
	return d
}

// AfterDraw returns the deal that follows one that nobody won.
func (p Preset) AfterDraw(d Dealing, dealerReady bool) Dealing {
	switch way := games.Of(p).Deal; {
	case way == games.NeverKept:
		d.pass(p, 0)
	case way == games.KeptByWinOrReady && !dealerReady:
		d.pass(p, d.Repeats+1)
	default:
		d.Repeats++
	}
	return d
}

// KongPassesDeal reports whether a drawn deal passes to the next player if anyone made a kong in it.
func (p Preset) KongPassesDeal() bool { return games.Of(p).Deal == games.KeptByWinOrQuietDraw }

// AfterDrawWithKong is AfterDraw for a deal in which somebody made a kong.
func (p Preset) AfterDrawWithKong(d Dealing, dealerReady bool) Dealing {
	if !p.KongPassesDeal() {
		return p.AfterDraw(d, dealerReady)
	}
	d.pass(p, 0)
	return d
}

// pass gives the deal to the next player.
func (d *Dealing) pass(p Preset, repeats int) {
	d.Dealer, d.Repeats = (d.Dealer+1)%max(d.Players, 1), repeats
	if d.Dealer == d.First {
		d.Round = (d.Round + 1) % p.Seats()
	}
}
