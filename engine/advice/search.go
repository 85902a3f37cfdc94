package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
)

// Effort is counted in draws tried.
const (
	visitCost = 8   // of a hand that is searched and remembered
	stepSize  = 160 // of one step
)

const anyTile = ^engine.TileSet(0)

// scoringCost is what scoring a hand spends, by its wildcards. It follows the time taken.
var scoringCost = [...]int{1, 2, 4, 15, 40, 100, 300, 600, 1000}

// search works out W(H, k), the chance that a 3n+1 hand H wins when k draws have
// gone, for every k at once. A row has those chances, and then the values.
// It keeps a stack of its own, so that it can stop after any hand and go on later.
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

	stack [MaxShanten + 2]frame
	depth int

	spent, pause, budget int
	costliest            int // the wildcards past which scoring takes no longer
}

// frame is a 3n+1 hand whose draws are being tried.
type frame struct {
	key     key
	thrown  engine.Tile // the discard that made it
	shanten engine.Shanten
	// improving has the draws that lower the shanten, and untried those still to try.
	improving, untried engine.TileSet
	// spare has every tile that a shortest way may throw. A tile that all the
	// shortest ways of one hand need is needed by the hands after it too.
	spare engine.TileSet

	// While a tile is drawn, keeping has the discards that keep the shanten that it
	// brings, pending those still to try, and best the most that any gave.
	drawn             engine.Tile
	keeping, pending  engine.TileSet
	best              []float32
	strayed, drawWins bool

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
	if table, leads := situation.Table.(guide.Table); leads && table.Guided() {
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
	sums, bests := make([]float64, len(s.stack)*s.width), make([]float32, len(s.stack)*s.width)
	for i := range s.stack {
		s.stack[i].sum, s.stack[i].best = sums[i*s.width:][:s.width], bests[i*s.width:][:s.width]
	}
}

// solve searches the starting hand less a tile. If it has to pause, ok is false,
// and the same call takes it up again.
func (s *search) solve(thrown engine.Tile, stray bool) (found outcome, ok bool) {
	k := s.root
	if thrown != noTile {
		k = s.less(k, thrown)
	}
	if stray {
		k[0] |= mayStray
	}
	if s.depth > 0 {
		k = s.stack[0].key
	} else if !s.slot(k).used {
		s.enter(k, thrown, anyTile)
	}
	for s.depth > 0 {
		if s.spent >= min(s.pause, s.budget) {
			return outcome{}, false
		}
		switch f := &s.stack[s.depth-1]; {
		case f.drawn != noTile:
			s.tryDiscards(f)
		case f.untried != 0:
			s.tryDraw(f)
		default:
			s.leave(f)
		}
	}
	return s.slot(k).outcome, true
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

func (s *search) enter(k key, thrown engine.Tile, spare engine.TileSet) {
	if thrown != noTile {
		s.discard(thrown)
	}
	f := &s.stack[s.depth]
	s.depth++
	s.spent += visitCost
	f.key, f.thrown, f.drawn, f.useful, f.wins, f.why = k, thrown, noTile, 0, false, 0
	f.spare = spare
	f.shanten, f.improving = s.trial.Improving()
	if f.untried = f.improving; k[0]&mayStray != 0 {
		f.untried = s.situation.Rules.Deck.Tiles()
	}
	clear(f.sum)
}

func (s *search) tryDraw(f *frame) {
	t := first(f.untried)
	f.untried &= f.untried - 1
	if s.left(t) == 0 {
		return
	}
	strays, improves := f.key[0]&mayStray != 0, f.improving.Has(t)
	completes := improves && f.shanten == engine.Ready
	if completes && (s.tryWin(f, t) || !strays) {
		return
	}
	s.draw(t)
	s.spent++
	f.drawn, f.strayed, f.drawWins = t, completes || !improves, false
	switch {
	case f.strayed:
		s.spent++
		f.keeping = s.trial.Keeping(f.shanten, anyTile)
	case s.situation.Rules.WinningWildcards == 0:
		f.keeping = s.trial.Keeping(f.shanten-1, f.spare)
	default: // one wildcard may make the hand ready from any distance, and needs no tile
		if f.keeping = s.trial.Keeping(engine.Ready, anyTile); f.keeping == 0 && f.shanten > 1 {
			f.keeping = s.trial.Keeping(f.shanten-1, anyTile)
		}
	}
	if f.pending = f.keeping; f.strayed {
		f.pending = f.keeping.Without(t)
	}
	clear(f.best)
}

// tryWin counts a completing tile if the hand may win on it.
func (s *search) tryWin(f *frame, t engine.Tile) bool {
	total := 0
	if s.situation.Table != nil {
		s.trial.Draw(t)
		hand := s.trial.Hand()
		s.spent += scoringCost[min(s.trial.Wildcards(), s.costliest)]
		s.trial.Discard(t)
		s.facts.Win, s.facts.Red = t, [3]uint8{f.key.red(0), f.key.red(1), f.key.red(2)}
		value, wins := s.situation.judge(hand, &s.facts)
		if !wins {
			f.why = max(f.why, s.reason(value.Why))
			return false
		}
		total = value.Total
	}
	left, draws := s.left(t), s.situation.Draws
	for k := range f.sum[:draws] {
		f.sum[k] += float64(left)
	}
	for k := draws; k < len(f.sum); k++ {
		f.sum[k] += float64(left * total)
	}
	f.useful, f.wins = f.useful+left, true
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

// tryDiscards takes the best of the discards after a draw. It returns early to search a hand that is new.
func (s *search) tryDiscards(f *frame) {
	held := f.key.with(f.drawn)
	for ; f.pending != 0; f.pending &= f.pending - 1 {
		t := first(f.pending)
		k := s.less(held, t)
		if f.strayed {
			k[0] &^= mayStray
		}
		found := s.slot(k).outcome
		if !found.used {
			s.enter(k, t, f.keeping)
			return
		}
		if f.why = max(f.why, found.why); found.wins() {
			f.drawWins = true
			for i, amount := range s.row(found.row) {
				if amount > f.best[i] {
					f.best[i] = amount
				}
			}
		}
	}
	s.discard(f.drawn)
	// A hand that is looking for a longer way keeps only the draws that lead to one.
	if left := s.left(f.drawn); f.drawWins || f.key[0]&mayStray == 0 {
		f.useful, f.wins = f.useful+left, f.wins || f.drawWins
		for from, draws := 0, s.situation.Draws; f.drawWins && from < s.width; from += draws {
			sum := f.sum[from : from+draws]
			for k, amount := range f.best[from+1 : from+draws] {
				sum[k] += float64(left) * float64(amount)
			}
		}
	}
	f.drawn = noTile
}

// leave works out a hand's row, from the last draw back to the first.
func (s *search) leave(f *frame) {
	found := outcome{why: f.why}
	if f.wins {
		found.row = s.newRow()
		row := s.row(found.row)
		for from, draws := 0, s.situation.Draws; from < s.width; from += draws {
			later := 0.0
			for k := draws - 1; k >= 0; k-- {
				tiles := max(s.unseen-k, f.useful)
				share := 1 / float64(tiles)
				later = f.sum[from+k]*share + float64(tiles-f.useful)*share*later
				row[from+k] = float32(later)
			}
		}
	}
	s.store(f.key, found)
	if s.depth--; f.thrown != noTile {
		s.draw(f.thrown)
	}
}

func first(tiles engine.TileSet) engine.Tile { return engine.Tile((tiles&-tiles - 1).Len()) }
