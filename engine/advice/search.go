package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
)

// visitCost is the effort of searching a hand and remembering it. Effort is counted in draws tried.
const visitCost = 8

const anyTile = ^engine.TileSet(0)

// scoringCost is what scoring a hand spends, by its wildcards. It follows the time taken.
var scoringCost = [...]int{1, 2, 4, 15, 40, 100, 300, 600, 1000}

// search works out W(H, k), the chance that a 3n+1 hand H wins when k draws have
// gone, for every k at once. A row has those chances, and then the values.
// The formula is in docs/advice.md.
type search struct {
	situation *Situation
	facts     score.Facts
	trial     trial
	memo
	reasons []score.Why

	root   key
	unseen int
	// copies has each kind's copies that are neither seen nor in the starting hand,
	// and gained how many more than that hand the present one holds.
	copies, gained [engine.Joker + 1]int8
	fives          [3]int8 // in the starting hand, declared sets included

	// The hands on the way to the present one each have a row of sums and one of bests to work in.
	sums  []float64
	bests []float32

	spent, budget int
	costliest     int // the wildcards past which scoring takes no longer
}

// deepest is the most hands on one way: one for each shanten, and one for a stray draw.
const deepest = int(MaxShanten) + 2

// node is a 3n+1 hand whose draws are being tried.
type node struct {
	key     key
	depth   int
	shanten engine.Shanten
	// spare has every tile that a shortest way may throw. A tile that all the
	// shortest ways of one hand need is needed by the hands after it too.
	spare engine.TileSet

	sum    []float64 // of copies left times V(H + t, k + 1), at k
	useful int       // L, the copies left of the draws that are kept
	wins   bool
	why    uint8
}

func (s *search) start(situation *Situation, p *engine.Position, budget int) {
	s.situation, s.facts, s.trial, s.budget = situation, situation.Facts, newTrial(p), budget
	s.entries, s.reasons, s.width = make([]entry, 128), []score.Why{""}, situation.Draws
	if situation.Values {
		s.width *= 2
	}
	s.costliest = len(scoringCost) - 1
	if table, leads := situation.Table.(guide.Table); leads && table.Guided() == guide.Seeks {
		s.costliest = 2
	}
	for _, t := range situation.Hand.Concealed() {
		s.root = s.root.with(t)
	}
	for t := range engine.Tile(engine.Kinds) {
		s.copies[t] = int8(p.Left(1 << t))
		s.unseen += int(s.copies[t])
	}
	for suit, red := range s.facts.Red {
		s.fives[suit] = int8(situation.Hand.Count(engine.Tile(9*suit + 4)))
		s.root[0] |= uint64(min(red, uint8(s.fives[suit]))) << (redShift + 3*suit)
	}
	s.sums, s.bests = make([]float64, deepest*s.width), make([]float32, deepest*s.width)
}

func (s *search) exhausted() bool { return s.spent >= s.budget }

// solve searches the starting hand less a tile. If it may stray, it may keep one
// draw that does not lower its shanten. If the budget runs out, ok is false.
func (s *search) solve(thrown engine.Tile, stray bool) (found outcome, ok bool) {
	k := s.root
	if thrown != noTile {
		k = s.less(k, thrown)
		s.discard(thrown)
		defer s.draw(thrown)
	}
	if stray {
		k[0] |= mayStray
	}
	if known := s.slot(k); known.used {
		return known.outcome, true
	}
	found = s.visit(k, anyTile, 0)
	return found, !s.exhausted()
}

// visit tries each draw of the present hand, and remembers the outcome.
// Once the budget has run out, what it returns means nothing.
func (s *search) visit(k key, spare engine.TileSet, depth int) outcome {
	s.spent += visitCost
	shanten, improving := s.trial.Improving()
	n := node{key: k, depth: depth, shanten: shanten, spare: spare, sum: s.sums[depth*s.width:][:s.width]}
	clear(n.sum)
	draws := improving
	if k.mayStray() {
		draws = s.situation.Rules.Deck.Tiles()
	}
	for t := range draws.All() {
		if s.left(t) > 0 && !s.exhausted() {
			s.tryDraw(&n, t, improving.Has(t))
		}
	}
	if s.exhausted() {
		return outcome{}
	}
	found := outcome{why: n.why}
	if n.wins {
		found.row = s.fillRow(&n)
	}
	s.store(k, found)
	return found
}

// tryDraw adds what one draw is worth to a hand's sums.
func (s *search) tryDraw(n *node, t engine.Tile, improves bool) {
	completes := improves && n.shanten == engine.Ready
	if completes {
		won := s.tryWin(n, t)
		if won || !n.key.mayStray() {
			return
		}
	}
	s.draw(t)
	best, wins := s.bestDiscard(n, t, completes || !improves)
	s.discard(t)

	// A hand that is looking for a longer way keeps only the draws that lead to one.
	left := s.left(t)
	if wins || !n.key.mayStray() {
		n.useful += left
	}
	if !wins {
		return
	}
	n.wins = true
	for from, draws := 0, s.situation.Draws; from < s.width; from += draws {
		sum := n.sum[from : from+draws]
		for k, amount := range best[from+1 : from+draws] {
			sum[k] += float64(left) * float64(amount)
		}
	}
}

// bestDiscard searches the hand that each discard after a draw leaves, and returns
// the greatest of their rows. A stray draw is one that did not bring the win nearer.
func (s *search) bestDiscard(n *node, drawn engine.Tile, stray bool) (best []float32, wins bool) {
	best = s.bests[n.depth*s.width:][:s.width]
	clear(best)
	held, keeping := n.key.with(drawn), s.keeping(n, stray)
	discards := keeping
	if stray {
		held[0] &^= mayStray
		discards = keeping.Without(drawn)
	}
	for t := range discards.All() {
		k := s.less(held, t)
		found := s.slot(k).outcome
		if !found.used && !s.exhausted() {
			s.discard(t)
			found = s.visit(k, keeping, n.depth+1)
			s.draw(t)
		}
		n.why = max(n.why, found.why)
		if found.wins() {
			wins = true
			raise(best, s.row(found.row))
		}
	}
	return best, wins
}

// raise lifts each amount of best to that of row, where that is greater.
func raise(best, row []float32) {
	for i, amount := range row {
		if amount > best[i] {
			best[i] = amount
		}
	}
}

// keeping returns the discards that keep the shanten that a draw has just brought.
func (s *search) keeping(n *node, stray bool) engine.TileSet {
	s.spent++
	if stray {
		s.spent++
		return s.trial.Keeping(n.shanten, anyTile)
	}
	if s.situation.Rules.WinningWildcards == 0 {
		return s.trial.Keeping(n.shanten-1, n.spare)
	}
	// One wildcard may make the hand ready from any distance, and needs no tile.
	ready := s.trial.Keeping(engine.Ready, anyTile)
	if ready != 0 || n.shanten <= 1 {
		return ready
	}
	return s.trial.Keeping(n.shanten-1, anyTile)
}

// odds returns the chance and the value of a hand before any draw.
func (s *search) odds(found outcome) (chance, value float64) {
	if !found.wins() || s.width == 0 {
		return 0, 0
	}
	row := s.row(found.row)
	if s.situation.Values {
		value = float64(row[s.situation.Draws])
	}
	return float64(row[0]), value
}

// less is the key of the present hand less a tile. A red five goes only if there is no plain one.
func (s *search) less(k key, t engine.Tile) key {
	if suit := int(t / 9); t%9 == 4 && t < engine.East && int8(k.red(suit)) == s.fives[suit]+s.gained[t] {
		k[0] -= 1 << (redShift + 3*suit)
	}
	return k.without(t)
}

// left counts the copies of a kind that the present hand can draw.
func (s *search) left(t engine.Tile) int { return int(s.copies[t] - max(0, s.gained[t])) }

func (s *search) draw(t engine.Tile) {
	s.trial.Draw(t)
	s.gained[t]++
}

func (s *search) discard(t engine.Tile) {
	s.trial.Discard(t)
	s.gained[t]--
}

// tryWin counts a completing tile if the hand may win on it.
func (s *search) tryWin(n *node, t engine.Tile) bool {
	total := 0
	if s.situation.Table != nil {
		s.trial.Draw(t)
		hand := s.trial.Hand()
		s.spent += scoringCost[min(s.trial.Wildcards(), s.costliest)]
		s.trial.Discard(t)
		s.facts.Win, s.facts.Red = t, [3]uint8{n.key.red(0), n.key.red(1), n.key.red(2)}
		value, wins := s.situation.judge(hand, &s.facts)
		if !wins {
			n.why = max(n.why, s.reason(value.Why))
			return false
		}
		total = value.Total
	}
	left, draws := s.left(t), s.situation.Draws
	for k := range n.sum[:draws] {
		n.sum[k] += float64(left)
	}
	for k := draws; k < len(n.sum); k++ {
		n.sum[k] += float64(left * total)
	}
	n.useful, n.wins = n.useful+left, true
	return true
}

func (s *search) reason(why score.Why) uint8 {
	for i, known := range s.reasons {
		if known == why {
			return uint8(i)
		}
	}
	s.reasons = append(s.reasons, why)
	return uint8(len(s.reasons) - 1)
}

// fillRow works out a hand's row from its sums, from the last draw back to the first, and returns the row's number.
func (s *search) fillRow(n *node) int32 {
	number := s.newRow()
	row := s.row(number)
	for from, draws := 0, s.situation.Draws; from < s.width; from += draws {
		later := 0.0
		for k := draws - 1; k >= 0; k-- {
			tiles := max(s.unseen-k, n.useful)
			share := 1 / float64(tiles)
			later = n.sum[from+k]*share + float64(tiles-n.useful)*share*later
			row[from+k] = float32(later)
		}
	}
	return number
}
