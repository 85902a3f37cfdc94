package engine_test

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// twin is the engine's plain slow twin. It follows the written rules word for
// word: it lists the shapes of target, and finds waits and discards by trying
// every tile. It uses the engine's types and none of its solving.
type twin struct {
	hand   engine.Hand
	rules  engine.Rules
	lifted bool // a target may have any number of copies, whatever the rules say
	solved map[suitKey]keptTable
}

func newTwin(hand engine.Hand, rules engine.Rules) twin {
	return twin{hand: hand, rules: rules, solved: map[suitKey]keptTable{}}
}

type counts [engine.Kinds]int

func setOf(text string) engine.TileSet { return engine.SetOf(tiles(text)...) }

var (
	suits      = []engine.TileSet{setOf("123456789m"), setOf("123456789p"), setOf("123456789s")}
	windTiles  = setOf("1234z")
	dragonSet  = setOf("567z")
	honourSet  = windTiles | dragonSet
	endTiles   = setOf("19m19p19s")
	middles    = setOf("2345678m2345678p2345678s")
	tiles258   = setOf("258m258p258s")
	greenTiles = setOf("23468s6z")
	knitted    = []engine.TileSet{
		setOf("147m258p369s"), setOf("147m258s369p"), setOf("147p258m369s"),
		setOf("147p258s369m"), setOf("147s258m369p"), setOf("147s258p369m"),
	}
)

var honourRuns = [...]engine.TileSet{setOf("123z"), setOf("124z"), setOf("134z"), setOf("234z"), dragonSet}

// honourRunCounts has how many there are of each of honourRuns.
type honourRunCounts [len(honourRuns)]uint8

func (c *honourRunCounts) copies(t engine.Tile) (copies int) {
	for i := 0; t >= engine.East && *c != (honourRunCounts{}) && i < len(c); i++ {
		copies += int(c[i]) * int(honourRuns[i]>>t&1)
	}
	return copies
}

func subset(a, b engine.TileSet) bool { return a&^b == 0 }

func startsRun(t engine.Tile) bool { return t < engine.East && t%9 < 7 }

func (w twin) isWild(t engine.Tile) bool { return t == engine.Joker || w.rules.Wild.Has(t) }

// face is what a tile that is not acting as a wildcard counts as.
func (w twin) face(t engine.Tile) engine.Tile {
	if t == engine.White && w.rules.WhiteStandsIn && w.rules.Wild.Len() == 1 {
		return w.rules.Wild.Slice()[0]
	}
	return t
}

// declaredFace is face in a declared set. A run is entered by its faces.
func (w twin) declaredFace(t engine.Tile, inRun bool) engine.Tile {
	if inRun {
		return t
	}
	return w.face(t)
}

func (w twin) isUseless(t engine.Tile) bool {
	return !w.isWild(t) && (w.face(t).Suit() == w.rules.Void || w.rules.Barred.Has(w.face(t)))
}

func (w twin) concealed() (natural counts, wildcards, size int) {
	for _, t := range w.hand.Concealed() {
		if size++; w.isWild(t) {
			wildcards++
		} else {
			natural[w.face(t)]++
		}
	}
	return natural, wildcards, size
}

func (w twin) declared() (copies counts, faces engine.TileSet, run bool) {
	for _, m := range w.hand.Melds() {
		run = run || m.Kind() == engine.CalledRun
		for _, t := range m.Tiles() {
			face := w.declaredFace(t, m.Kind() == engine.CalledRun)
			copies[face]++
			faces = faces.With(face)
		}
	}
	return copies, faces, run
}

// room is how many copies of each face the concealed part of a target may have.
func (w twin) room() counts {
	room, _, _ := w.declared()
	inPlay := w.rules.Wild != 0 || w.hand.Count(engine.Joker) > 0
	for t := range room {
		room[t] = max(0, 4-room[t])
		if w.lifted || inPlay && w.rules.FifthCopy {
			room[t] = 99
		}
	}
	return room
}

// fullSize is the size of a target, declared sets included.
func (w twin) fullSize() int { return w.hand.Len()/3*3 + 2 }

func (w twin) whole() bool {
	return w.fullSize() >= 17 || w.fullSize() == 14 && w.rules.Size != engine.Seventeen
}

// shape is a family of targets: one each of the fixed tiles, some sets, and
// some extras, which are pairs or singles.
type shape struct {
	form                      engine.Form
	faces, fixed, extraFaces  engine.TileSet
	runs                      bool
	sets, extras              int
	extraWidth, extrasPerKind int
}

func (w twin) shapes() []shape {
	deck := w.rules.Deck.Tiles()
	palettes := []engine.TileSet{deck &^ w.rules.Void.Tiles()}
	if w.rules.TwoSuits {
		palettes = []engine.TileSet{palettes[0] &^ suits[0], palettes[0] &^ suits[1], palettes[0] &^ suits[2]}
	}
	for _, m := range w.hand.Melds() {
		if m.Kind() == engine.CalledRun && m.Tiles()[0] >= engine.East && !w.rules.HonourRuns {
			return nil
		}
	}
	_, declared, _ := w.declared()
	var shapes []shape
	for _, faces := range palettes {
		for _, s := range w.shapesOf(faces) {
			s.faces &^= w.rules.Barred
			if w.rules.Forms.Has(s.form) && subset(declared|s.fixed, s.faces) && subset(s.faces, faces) {
				shapes = append(shapes, s)
			}
		}
	}
	return shapes
}

func (w twin) shapesOf(faces engine.TileSet) []shape {
	_, _, size := w.concealed()
	_, _, declaredRun := w.declared()
	sets, closed := size/3, len(w.hand.Melds()) == 0

	standard := shape{engine.Standard, faces, 0, faces, true, sets, 1, 2, 1}
	shapes := []shape{standard}
	if w.rules.Pair258 {
		shapes[0].extraFaces = tiles258
		if w.whole() && len(w.hand.Melds()) == w.fullSize()/3 {
			shapes = append(shapes, standard)
		}
		if w.whole() && !declaredRun {
			shapes = append(shapes, shape{engine.Standard, faces, 0, faces, false, sets, 1, 2, 1})
		}
		for _, suit := range suits {
			if w.whole() {
				shapes = append(shapes, shape{engine.Standard, suit, 0, suit, true, sets, 1, 2, 1})
			}
		}
	}
	if w.fullSize() == 17 && closed {
		shapes = append(shapes, shape{engine.PairsAndTriplet, faces, 0, faces, false, 1, 7, 2, 2})
		for odd := range faces.All() {
			shapes = append(shapes, shape{engine.EightPairs, faces, 1 << odd, faces, false, 0, 8, 2, 2})
		}
	}
	if w.rules.Size == engine.Seventeen || w.fullSize() > 14 {
		return shapes
	}
	if w.whole() {
		shapes = append(shapes, shape{engine.All258, faces & tiles258, 0, tiles258, false, 0, 3*sets + 2, 1, 14})
	}
	if w.whole() && subset(honourSet, faces) {
		shapes = append(shapes, shape{engine.AnyHonours, honourSet, 0, honourSet, false, 0, 3*sets + 2, 1, 14})
	}
	if w.whole() && closed {
		pairs := shape{engine.SevenPairs, faces, 0, faces, false, 0, 7, 2, 2}
		if w.rules.DistinctPairs {
			pairs.extrasPerKind = 1
		}
		orphans := endTiles | honourSet
		shapes = append(shapes, pairs, shape{engine.ThirteenOrphans, orphans, orphans, orphans, false, 0, 1, 1, 1},
			shape{engine.Scattered, faces, 0, faces, false, 0, 14, 1, 1})
	}
	for _, nine := range knitted {
		if w.whole() && closed {
			shapes = append(shapes, shape{engine.HonoursAndKnitted, nine | honourSet, 0, faces, false, 0, 14, 1, 1})
		}
		if sets >= 3 {
			shapes = append(shapes, shape{engine.KnittedStraight, faces, nine, faces, true, sets - 3, 1, 2, 1})
		}
	}
	return shapes
}

// choices tries every number of runs, triplets and extras that can start at t
// with at most so many copies of it.
func (s shape) choices(t engine.Tile, sets, extras, most int, try func(runs, triplets, extras, copies int)) {
	mostRuns := 0
	if s.runs && startsRun(t) && subset(7<<t, s.faces) {
		mostRuns = sets
	}
	if !s.faces.Has(t) {
		sets = 0
	}
	if !(s.faces & s.extraFaces).Has(t) {
		extras = 0
	}
	for runs := range min(mostRuns, most) + 1 {
		for triplets := range min(sets-runs, most/3) + 1 {
			for here := range min(extras, s.extrasPerKind) + 1 {
				if copies := runs + 3*triplets + here*s.extraWidth + int(s.fixed>>t&1); copies <= most {
					try(runs, triplets, here, copies)
				}
			}
		}
	}
}

// crowds reports whether a tile at t is too near to one so many ranks before it.
func (s shape) crowds(t engine.Tile, ranks int) bool {
	return s.form == engine.Scattered && t < engine.East && ranks < 3 && ranks <= int(t%9)
}

// honourRunChoices tries every choice of at most so many runs of honours.
func (w twin) honourRunChoices(s shape, sets int, try func(chosen honourRunCounts, runs int)) {
	var choose func(chosen honourRunCounts, runs, from int)
	choose = func(chosen honourRunCounts, runs, from int) {
		try(chosen, runs)
		for i := from; i < len(honourRuns) && runs < sets && s.runs && w.rules.HonourRuns; i++ {
			if more := chosen; subset(honourRuns[i], s.faces) {
				more[i]++
				choose(more, runs+1, i)
			}
		}
	}
	choose(honourRunCounts{}, 0, 0)
}

const impossible = -1000

// suitKey is the part of a question that one suit sees.
type suitKey struct {
	shape      shape
	first      engine.Tile
	held, room [9]int
}

// keptTable has the most tiles kept by each number of sets and extras that fits.
type keptTable []keptEntry

type keptEntry struct{ sets, extras, kept int }

func (table keptTable) with(e keptEntry) keptTable {
	for i, known := range table {
		if known.sets == e.sets && known.extras == e.extras {
			table[i].kept = max(known.kept, e.kept)
			return table
		}
	}
	return append(table, e)
}

func (w twin) keptInSuit(key suitKey) keptTable {
	if table, known := w.solved[key]; known {
		return table
	}
	table := keptTable{}
	// Ten sets have thousands of choices. Three equal runs are the same tiles as triplets.
	w.honourRunChoices(key.shape, key.shape.sets, func(chosen honourRunCounts, runs int) {
		if slices.Max(chosen[:]) < 3 {
			table = key.addKept(table, chosen, runs)
		}
	})
	w.solved[key] = table
	return table
}

// addKept enters the groupings of the suit that have the chosen runs of honours.
func (key suitKey) addKept(table keptTable, chosen honourRunCounts, chosenRuns int) keptTable {
	type state struct{ sets, extras, lastRuns, olderRuns, sinceExtra int }
	type reached struct {
		state
		kept int
	}
	s, states := key.shape, []reached{{state: state{sets: chosenRuns, sinceExtra: 3}}}
	next := make([]reached, 0, 64)
	var places [11][15][3][3][4]uint16 // of each state in next, counted from 1
	placeOf := func(at state) *uint16 { return &places[at.sets][at.extras][at.lastRuns][at.olderRuns][at.sinceExtra] }
	for t := key.first; t < min(key.first+9, engine.Kinds); t++ {
		for _, at := range states {
			begun := at.lastRuns + at.olderRuns + chosen.copies(t)
			s.choices(t, s.sets-at.sets, s.extras-at.extras, key.room[t-key.first]-begun, func(runs, triplets, extras, copies int) {
				if runs >= 3 || extras > 0 && s.crowds(t, at.sinceExtra) { // three equal runs are triplets
					return
				}
				to := state{at.sets + runs + triplets, at.extras + extras, runs, at.lastRuns, min(3, at.sinceExtra+1)}
				if extras > 0 && s.form == engine.Scattered {
					to.sinceExtra = 1
				}
				place := placeOf(to)
				if *place == 0 {
					next = append(next, reached{state: to})
					*place = uint16(len(next))
				}
				next[*place-1].kept = max(next[*place-1].kept, at.kept+min(begun+copies, key.held[t-key.first]))
			})
		}
		for _, at := range next {
			*placeOf(at.state) = 0
		}
		states, next = next, states[:0]
	}
	for _, at := range states {
		table = table.with(keptEntry{at.sets, at.extras, at.kept})
	}
	return table
}

// mostKept is the most natural tiles that any target keeps.
func (w twin) mostKept(natural counts) int {
	room, best := w.room(), impossible
	for _, s := range w.shapes() {
		usable := 0
		for t := range s.faces.All() {
			usable += natural[t]
		}
		if usable <= best {
			continue
		}
		total := keptTable{{}}
		for first := engine.Tile(0); first < engine.Kinds; first += 9 {
			key, suit := suitKey{shape: s, first: first}, first.Suit().Tiles()
			key.shape.faces, key.shape.fixed, key.shape.extraFaces = s.faces&suit, s.fixed&suit, s.extraFaces&suit
			copy(key.held[:], natural[first:])
			copy(key.room[:], room[first:])
			sum := make(keptTable, 0, 16)
			for _, here := range w.keptInSuit(key) {
				for _, before := range total {
					both := keptEntry{here.sets + before.sets, here.extras + before.extras, here.kept + before.kept}
					if both.sets <= s.sets && both.extras <= s.extras {
						sum = sum.with(both)
					}
				}
			}
			total = sum
		}
		for _, e := range total {
			if e.sets == s.sets && e.extras == s.extras {
				best = max(best, e.kept)
			}
		}
	}
	return best
}

func (w twin) winsOutright(wildcards int) bool {
	return w.rules.WinningWildcards > 0 && wildcards >= int(w.rules.WinningWildcards)
}

func (w twin) shanten() engine.Shanten {
	natural, wildcards, size := w.concealed()
	shanten := engine.Shanten(min(99, max(-1, size/3*3+2-w.mostKept(natural)-wildcards-1)))
	wildToDraw := slices.ContainsFunc(w.rules.Wild.Slice(), func(t engine.Tile) bool { return w.hand.Count(t) < 4 })
	switch {
	case w.winsOutright(wildcards) && size%3 == 2:
		return engine.Complete
	case w.winsOutright(wildcards), wildToDraw && w.winsOutright(wildcards+1):
		return min(shanten, engine.Ready)
	default:
		return shanten
	}
}

func (w twin) improving() (shanten engine.Shanten, kinds engine.TileSet) {
	shanten = w.shanten()
	if w.hand.Len()%3 != 1 {
		return shanten, 0
	}
	for t := range w.rules.Deck.Tiles().All() {
		drawn := w
		var err error
		if drawn.hand, err = w.hand.With(t); err == nil && drawn.shanten() < shanten {
			kinds = kinds.With(t)
		}
	}
	return shanten, kinds
}

// deadWaits tries a fifth copy of each kind, with the limit on copies lifted.
func (w twin) deadWaits() (kinds engine.TileSet) {
	w.lifted = true
	for t := range engine.Tile(engine.Kinds) {
		if w.hand.Count(t) < 4 {
			continue
		}
		natural, wildcards, size := w.concealed()
		if w.isWild(t) {
			wildcards++
		} else {
			natural[w.face(t)]++
		}
		if w.winsOutright(wildcards) || w.mostKept(natural)+wildcards == size+1 {
			kinds = kinds.With(t)
		}
	}
	return kinds
}

func (w twin) left(kinds engine.TileSet, seen []engine.Tile) (left int) {
	for t := range kinds.All() {
		left += 4 - w.hand.Count(t)
	}
	for _, t := range seen {
		if kinds.Has(t) {
			left--
		}
	}
	return left
}

func (w twin) discards(seen []engine.Tile) []engine.Discard {
	var discards []engine.Discard
	for _, t := range slices.Compact(w.hand.Concealed()) {
		after := w
		after.hand = w.hand.Without(t)
		shanten, improving := after.improving()
		discards = append(discards, engine.Discard{Tile: t, Shanten: shanten, Improving: improving, Left: w.left(improving, seen)})
	}
	wildLast := func(t engine.Tile) int {
		if w.isWild(t) {
			return 100 + int(t)
		}
		return int(t)
	}
	uselessFirst := func(t engine.Tile) int {
		if w.isUseless(t) {
			return 0
		}
		return 1
	}
	slices.SortFunc(discards, func(a, b engine.Discard) int {
		return cmp.Or(uselessFirst(a.Tile)-uselessFirst(b.Tile), int(a.Shanten-b.Shanten), b.Left-a.Left, wildLast(a.Tile)-wildLast(b.Tile))
	})
	return discards
}
