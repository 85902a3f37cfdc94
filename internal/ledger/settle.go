package ledger

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// Stake is what a point is worth, in ten-thousandths; 0 is none.
type Stake int64

const (
	stakeDigits = 4
	wholeStake  = 10_000
	// MostStake is the limit on its whole part.
	MostStake = 9999
)

// ParseStake reads a number such as "0.5". A comma is refused, since it may mean thousands or decimals.
func ParseStake(text string) (Stake, error) {
	whole, fraction, _ := strings.Cut(strings.NewReplacer("．", ".", "。", ".").Replace(strings.TrimSpace(text)), ".")
	padding := stakeDigits - len([]rune(fraction))
	if padding < 0 {
		return 0, ErrBadStake
	}
	units, wholeErr := game.ParseNumber("0"+whole, MostStake)
	parts, fractionErr := game.ParseNumber("0"+fraction+strings.Repeat("0", padding), wholeStake)
	if wholeErr != nil || fractionErr != nil {
		return 0, ErrBadStake
	}
	return Stake(units*wholeStake + parts), nil
}

func (s Stake) String() string { return s.Times(1) }

// Times writes what so many points are worth, exactly.
func (s Stake) Times(points int) string { return s.timesParts(points, 1) }

// TimesResult is Times for the result of matches, where the stake is for each [riichi.ResultUnit].
func (s Stake) TimesResult(points int) string { return s.timesParts(points, riichi.ResultUnit) }

// timesParts takes a stake that is for so many points, a power of ten.
func (s Stake) timesParts(points int, per int64) string {
	if points < 0 {
		return "-" + s.timesParts(-points, per)
	}
	unit := wholeStake * per
	parts := int64(s) % unit * int64(points)
	whole := int64(s)/unit*int64(points) + parts/unit
	fraction := strings.TrimRight(strconv.FormatInt(unit+parts%unit, 10)[1:], "0")
	return strings.TrimSuffix(strconv.FormatInt(whole, 10)+"."+fraction, ".")
}

// Standings lists the players by their points, the most first. Equals keep their order.
func (t *Table) Standings(points Points) []Player {
	ranked := make([]Player, t.Count)
	for p := range t.Count {
		ahead := 0
		for other := range t.Count {
			if points[other] > points[p] || points[other] == points[p] && other < p {
				ahead++
			}
		}
		ranked[ahead] = p
	}
	return ranked
}

// LeftOver is what the sticks on the table pay if the evening ends now: they go to the leader.
func (r *Replay) LeftOver() (gains Points) {
	gains[r.Standings(r.Totals)[0]] = riichi.Stick * r.Sticks
	return gains
}

// Final is the totals if the evening ends now. For matches it is the sum of their results.
func (r *Replay) Final() (final Points) {
	for _, m := range r.Matches() {
		final.add(m.Results())
	}
	if !r.InMatches() {
		final = r.Totals
		final.add(r.LeftOver())
	}
	return final
}

// Nobody receives what the results lack of summing to zero: penalties, and sticks that were lost.
const Nobody Player = MostPlayers

// Transfer is one payment of settling up.
type Transfer struct {
	From, To Player
	Points   int
}

// Settle returns the fewest transfers that clear some balances.
// Among four players, only a debt that equals a credit can save one.
func Settle(balances Points) (transfers []Transfer) {
	pay := func(exactOnly bool) {
		for from := range Player(MostPlayers) {
			for to := range Player(MostPlayers) {
				if owes, due := -balances[from], balances[to]; owes > 0 && due > 0 && (owes == due || !exactOnly) {
					amount := min(owes, due)
					balances[from], balances[to] = balances[from]+amount, balances[to]-amount
					transfers = append(transfers, Transfer{from, to, amount})
				}
			}
		}
	}
	pay(true)
	pay(false)
	for from, left := range balances {
		if left < 0 {
			transfers = append(transfers, Transfer{Player(from), Nobody, -left})
		}
	}
	return transfers
}
