package advice_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// twin is the formula of docs/advice.md as it is written, with none of the search's shortcuts.
type twin struct {
	advice.Situation
	start  engine.Position
	known  map[twinKey][]amounts
	unseen int
}

type twinKey struct {
	hand  engine.Hand
	red   [3]uint8
	stray bool
}

type amounts struct{ chance, value float64 }

func newTwin(s advice.Situation) *twin {
	start, _ := engine.NewPosition(s.Hand, s.Rules, s.Seen...)
	return &twin{s, start, map[twinKey][]amounts{}, start.Left(s.Rules.Deck.Tiles())}
}

func (w *twin) left(h engine.Hand, t engine.Tile) int {
	return w.start.Left(engine.SetOf(t)) - max(0, h.Count(t)-w.Hand.Count(t))
}

func (w *twin) throw(k twinKey, t engine.Tile) twinKey {
	k.hand = k.hand.Without(t)
	for suit := range k.red {
		k.red[suit] = min(k.red[suit], uint8(k.hand.Count(engine.Tile(9*suit+4))))
	}
	return k
}

func (w *twin) win(k twinKey, t engine.Tile) (amounts, bool) {
	if w.Table == nil {
		return amounts{chance: 1}, true
	}
	facts := w.Facts
	facts.Win, facts.SelfDraw, facts.Red = t, true, k.red
	s, err := score.Best(w.Table, k.hand, w.Rules, facts)
	if errors.Is(err, score.ErrNoScore) {
		return amounts{chance: 1}, true
	}
	return amounts{1, float64(s.Total)}, err == nil && s.Wins()
}

// after is V at each k for a hand of the given shanten that has drawn t. It is nil if the tile is not kept.
func (w *twin) after(k twinKey, shanten engine.Shanten, t engine.Tile) []amounts {
	k.hand, _ = k.hand.With(t)
	p, _ := engine.NewPosition(k.hand, w.Rules)
	lower := p.Shanten()
	if lower == engine.Complete {
		if won, wins := w.win(k, t); wins {
			return slices.Repeat([]amounts{won}, w.Draws+1)
		}
		lower = engine.Ready
	}
	looking := k.stray
	if lower == shanten && !looking {
		return nil
	}
	k.stray = looking && lower < shanten
	best := make([]amounts, w.Draws+1)
	for _, d := range p.Discards() {
		if d.Shanten == lower && d.Tile != t {
			for i, a := range w.odds(w.throw(k, d.Tile)) {
				best[i] = amounts{max(best[i].chance, a.chance), max(best[i].value, a.value)}
			}
		}
	}
	if looking && best[0].chance == 0 {
		return nil
	}
	return best
}

// odds is W at each k.
func (w *twin) odds(k twinKey) []amounts {
	if known, ok := w.known[k]; ok {
		return known
	}
	p, _ := engine.NewPosition(k.hand, w.Rules)
	shanten, draws := p.Improving()
	if k.stray {
		draws = w.Rules.Deck.Tiles()
	}
	sums, useful := make([]amounts, w.Draws+1), 0
	for t := range draws.All() {
		left := w.left(k.hand, t)
		if left == 0 {
			continue
		}
		if v := w.after(k, shanten, t); v != nil {
			useful += left
			for i := range v {
				sums[i].chance += float64(left) * v[i].chance
				sums[i].value += float64(left) * v[i].value
			}
		}
	}
	odds := make([]amounts, w.Draws+1)
	for i := w.Draws - 1; i >= 0 && useful > 0; i-- {
		n := float64(max(w.unseen-i, useful))
		miss := n - float64(useful)
		odds[i] = amounts{(sums[i+1].chance + miss*odds[i+1].chance) / n, (sums[i+1].value + miss*odds[i+1].value) / n}
	}
	w.known[k] = odds
	return odds
}

func (w *twin) check(t *testing.T, throw engine.TileSet, got advice.Odds, stray bool) {
	t.Helper()
	k := twinKey{w.Hand, w.Facts.Red, stray}
	for tile := range throw.All() {
		k = w.throw(k, tile)
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-5*b }
	if want := w.odds(k)[0]; !near(got.Chance, want.chance) || !near(got.Value, want.value) {
		t.Errorf("%v less %v, %+v, %d draws: got %+v, want %+v", w.Hand, throw.Slice(), w.Rules, w.Draws, got, want)
	}
}

// dealSituation returns a hand a few tiles from a win, with a little of everything that the rule set allows.
func dealSituation(r *rand.Rand, preset engine.Preset, changes int) advice.Situation {
	for {
		s := advice.Situation{Rules: preset.Rules(), Table: tables.Of(preset), Draws: 5 + r.IntN(12), Values: true, Chows: true}
		deck := s.Rules.Deck.Tiles()
		pick := func() engine.Tile { return scoretest.Pick(r, deck) }
		if flipped := pick(); preset.Flip().EveryDeal || r.IntN(6) == 0 {
			s.Rules, s.Seen, s.Facts.Indicator = scoretest.Flipped(preset, flipped), []engine.Tile{flipped}, engine.SetOf(flipped)
		}
		if s.Rules.TwoSuits && r.IntN(2) == 0 {
			s.Rules.Void = engine.Characters + engine.Suit(r.IntN(3))
		}
		sets := min(s.Rules.Size.Max()/3, 5)
		if r.IntN(8) == 0 {
			sets -= 1 + r.IntN(2)
		}
		pair := pick()
		concealed, melds := []engine.Tile{pair, pair}, []engine.Meld{}
		for len(concealed)/3+len(melds) < sets {
			m, err := engine.NewMeld(engine.MeldKind(max(0, r.IntN(8)-4)), pick())
			if err == nil && r.IntN(6) == 0 {
				melds = append(melds, m)
			} else if err == nil {
				concealed = append(concealed, m.Tiles()[:3]...)
			}
		}
		for range changes {
			concealed[r.IntN(len(concealed))] = pick()
		}
		if wild := s.Rules.Wild.With(engine.Joker); r.IntN(5) < wild.Len() {
			concealed[r.IntN(len(concealed))] = scoretest.Pick(r, wild)
		}
		hand, err := engine.NewHand(concealed[r.IntN(2):]...)
		for _, m := range melds {
			if err == nil {
				hand, err = hand.WithMeld(m)
			}
		}
		for range r.IntN(12) {
			t := pick()
			s.Seen = append(s.Seen, t)
			s.Facts.Seen[t]++
		}
		for laid := range (preset.Lays(s.Rules) & deck & engine.SetOf(pick(), pick(), pick())).All() {
			s.Seen = append(s.Seen, laid)
			s.Facts.Laid[laid]++
		}
		s.Hand, s.Facts.Seat, s.Facts.Red[0] = hand, score.Seat(r.IntN(score.Seats)), uint8(min(1, hand.Count(4)))
		if _, refused := advice.Begin(s); err == nil && refused == nil {
			return s
		}
	}
}

func TestOddsAgreeWithTheFormula(t *testing.T) {
	for _, preset := range engine.Presets() {
		t.Run(preset.String(), func(t *testing.T) {
			r, checked := rand.New(rand.NewPCG(1, uint64(preset))), 0
			for i := range 16 {
				s := dealSituation(r, preset, 1+i%3)
				s.Backward = i%3 == 0
				a, w := advise(t, s), newTwin(s)
				if w.start.Stage() == engine.Waiting && a.Known {
					checked++
					w.check(t, 0, a.Odds, a.Further)
				}
				for _, d := range a.Discards {
					if d.Known {
						checked++
						w.check(t, engine.SetOf(d.Tile), d.Odds, d.Further && d.Shanten == max(engine.Ready, w.start.Shanten()))
					}
				}
			}
			if checked < 16 {
				t.Errorf("only %d odds were given", checked)
			}
		})
	}
}

func TestCallsAgreeWithTheFormula(t *testing.T) {
	for _, preset := range engine.Presets() {
		r, checked := rand.New(rand.NewPCG(2, uint64(preset))), 0
		for range 10 {
			s := dealSituation(r, preset, 1)
			s.Calls = true
			for _, c := range advise(t, s).Calls {
				after := s
				held := c.Meld.Tiles()
				at := slices.Index(held, c.Tile)
				for _, tile := range slices.Delete(held, at, at+1) {
					after.Hand = after.Hand.Without(tile)
				}
				after.Hand, _ = after.Hand.WithMeld(c.Meld)
				kong := c.Meld.Kind() == engine.CalledKong
				if kong {
					after.Draws++
				}
				if after.Hand.Count(c.Tile) != s.Hand.Count(c.Tile)+1 || c.Then.Has(c.Tile) || kong != (c.Then == 0) {
					t.Errorf("%v under %v cannot call %+v", s.Hand, preset, c)
				}
				if c.Known && !c.Further {
					checked++
					w := newTwin(after)
					w.unseen = newTwin(s).unseen
					w.check(t, c.Then, c.Odds, false)
				}
			}
		}
		if checked == 0 {
			t.Errorf("%v: no call was checked", preset)
		}
	}
}
