package engine_test

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// target is the concealed part of one complete hand, by the groups that start
// at each face. The pair of thirteen orphans counts as two singles.
type target struct {
	form                           engine.Form
	runs, triplets, pairs, singles [engine.Kinds]uint8
	honourRuns                     honourRunCounts
}

func (g *target) addRun(faces engine.TileSet) {
	if i := slices.Index(honourRuns[:], faces); i >= 0 {
		g.honourRuns[i]++
	} else {
		g.runs[faces.Slice()[0]]++
	}
}

// crowded reports whether a single at t would be too near to an earlier one.
func (g *target) crowded(s shape, t engine.Tile) bool {
	return s.crowds(t, 1) && g.singles[t-1] > 0 || s.crowds(t, 2) && g.singles[t-2] > 0
}

func (g *target) copies() (copies counts) {
	for t := range copies {
		copies[t] += int(3*g.triplets[t]+2*g.pairs[t]+g.singles[t]) + g.honourRuns.copies(engine.Tile(t))
		for next := t; g.runs[t] > 0 && next < t+3; next++ {
			copies[next] += int(g.runs[t])
		}
	}
	return copies
}

// eachTarget visits the targets of a shape that have every natural tile, if it
// can list them all within so many steps, and reports whether it could.
func (w twin) eachTarget(s shape, steps int, visit func(*target)) bool {
	return w.walkTargets(s, counts{}, steps, func(*target) bool { return true }) &&
		w.walkTargets(s, counts{}, steps, func(g *target) bool {
			visit(g)
			return true
		})
}

// crossing is all that the rest of a walk through the faces depends on.
type crossing struct {
	t                   engine.Tile
	sets, extras, spare int8 // left to place; spare counts wildcards
	lastRuns, olderRuns int8 // those that started one and two faces before
	recentSingles       [2]uint8
	honourRuns          honourRunCounts
}

// walkTargets visits the targets that also have at least so many of each face,
// until visit returns false. It reports false only if it ran out of steps.
func (w twin) walkTargets(s shape, least counts, steps int, visit func(*target) bool) bool {
	natural, wildcards, _ := w.concealed()
	for t := range least {
		wildcards -= max(0, least[t]-natural[t])
		if least[t] = max(least[t], natural[t]); least[t] > 0 && !s.faces.Has(engine.Tile(t)) {
			return true
		}
	}
	room, g, found, more := w.room(), target{form: s.form}, 0, wildcards >= 0
	deadEnds := map[crossing]bool{}
	var walk, place func(at crossing)
	walk = func(at crossing) {
		if !more || steps < 0 || deadEnds[at] {
			return
		}
		steps--
		before := found
		switch at.t {
		case engine.Kinds:
			if at.sets == 0 && at.extras == 0 {
				found, more = found+1, visit(&g)
			}
		case engine.East:
			w.honourRunChoices(s, int(at.sets), func(chosen honourRunCounts, runs int) {
				g.honourRuns = chosen
				place(crossing{t: at.t, sets: at.sets - int8(runs), extras: at.extras, spare: at.spare, honourRuns: chosen})
			})
		default:
			place(at)
		}
		if found == before {
			deadEnds[at] = true
		}
	}
	place = func(at crossing) {
		t := at.t
		begun := int(at.lastRuns+at.olderRuns) + at.honourRuns.copies(t)
		most := min(room[t], least[t]+int(at.spare)) - begun
		s.choices(t, int(at.sets), int(at.extras), most, func(runs, triplets, here, copies int) {
			gaps := begun + copies - least[t]
			if gaps < 0 || here > 0 && g.crowded(s, t) {
				return
			}
			g.runs[t], g.triplets[t], g.pairs[t], g.singles[t] = uint8(runs), uint8(triplets), 0, uint8(s.fixed>>t&1)
			if s.extraWidth == 2 {
				g.pairs[t] = uint8(here)
			} else {
				g.singles[t] += uint8(here)
			}
			walk(crossing{
				t + 1, at.sets - int8(runs+triplets), at.extras - int8(here), at.spare - int8(gaps),
				int8(runs), at.lastRuns, [2]uint8{g.singles[t], at.recentSingles[0]}, at.honourRuns,
			})
		})
	}
	walk(crossing{sets: int8(s.sets), extras: int8(s.extras), spare: int8(wildcards)})
	return steps >= 0
}

// allows reports whether a grouping is one of the hand's targets.
func (w twin) allows(g *target) bool {
	room := w.room()
	for t, copies := range g.copies() {
		if copies > room[t] {
			return false
		}
	}
	return slices.ContainsFunc(w.shapes(), func(s shape) bool {
		sets, extras, fits := s.sets, s.extras, s.form == g.form
		for i, runs := range g.honourRuns {
			sets -= int(runs)
			fits = fits && (runs == 0 || s.runs && w.rules.HonourRuns && subset(honourRuns[i], s.faces))
		}
		for t := engine.Tile(0); fits && t < engine.Kinds; t++ {
			singles, pairs, offered := int(g.singles[t])-int(s.fixed>>t&1), int(g.pairs[t]), false
			s.choices(t, sets, extras, room[t], func(runs, triplets, here, _ int) {
				if runs == int(g.runs[t]) && triplets == int(g.triplets[t]) &&
					(s.extraWidth == 1 && singles == here && pairs == 0 || s.extraWidth == 2 && pairs == here && singles == 0) {
					offered, sets, extras = true, sets-runs-triplets, extras-here
				}
			})
			fits = offered && (singles == 0 || !g.crowded(s, t))
		}
		return fits && sets == 0 && extras == 0
	})
}

// judge names the patterns of targets.
type judge struct {
	whole, closed, mayBeHard bool
	declared                 target
	kongs                    int
	ownFaces                 counts // the concealed tiles, with each wildcard at its face
}

func (w twin) judge() *judge {
	j := judge{whole: w.whole(), closed: len(w.hand.Melds()) == 0}
	for _, m := range w.hand.Melds() {
		if first := w.face(m.Tiles()[0]); m.Kind() == engine.CalledRun {
			j.declared.addRun(engine.SetOf(m.Tiles()...))
		} else {
			j.declared.triplets[first]++
			j.kongs += len(m.Tiles()) - 3
		}
	}
	j.mayBeHard = w.rules.Wild != 0 && w.hand.Count(engine.Joker) == 0
	for _, t := range w.hand.Concealed() {
		if t != engine.Joker {
			j.ownFaces[w.face(t)]++
		}
	}
	return &j
}

func (j *judge) hard(g *target) bool { return j.mayBeHard && g.copies() == j.ownFaces }

func (g *target) sevenStars() bool {
	return g.form == engine.HonoursAndKnitted && !slices.Contains(g.singles[engine.East:], 0)
}

// names reports whether targets of a form earn patterns at all.
func (j *judge) names(form engine.Form) bool {
	return j.whole && form != engine.ThirteenOrphans && form != engine.HonoursAndKnitted && form != engine.KnittedStraight
}

func (j *judge) patterns(concealed *target) (patterns engine.Set[engine.Pattern]) {
	g := *concealed
	if !j.names(g.form) {
		return 0
	}
	for t := range g.runs {
		g.runs[t] += j.declared.runs[t]
		g.triplets[t] += j.declared.triplets[t]
	}
	for i := range g.honourRuns {
		g.honourRuns[i] += j.declared.honourRuns[i]
	}
	copies, size := g.copies(), 0
	var faces, runs, triplets, pairs engine.TileSet
	for t := range copies {
		size += copies[t]
		faces |= engine.TileSet(min(1, copies[t])) << t
		runs |= engine.TileSet(min(1, g.runs[t])) << t
		triplets |= engine.TileSet(min(1, g.triplets[t])) << t
		pairs |= engine.TileSet(min(1, g.pairs[t])) << t
	}
	grant := func(pattern engine.Pattern, earned bool) {
		if earned {
			patterns = patterns.With(pattern)
		}
	}
	for i, suit := range suits {
		one := 9 * i
		grant(engine.FullFlush, subset(faces, suit))
		grant(engine.HalfFlush, subset(faces, suit|honourSet) && faces&suit != 0 && faces&honourSet != 0)
		grant(engine.PureStraight, g.runs[one] > 0 && g.runs[one+3] > 0 && g.runs[one+6] > 0)
		grant(engine.NineGates, j.closed && size == 14 && faces == suit && copies[one] >= 3 && copies[one+8] >= 3)
		for low := one; low < one+3; low++ {
			grant(engine.SevenShiftedPairs, g.form == engine.SevenPairs && pairs == 127<<low)
		}
	}
	grant(engine.AllTriplets, g.form == engine.Standard && runs == 0 && g.honourRuns == honourRunCounts{})
	grant(engine.AllHonours, subset(faces, honourSet))
	grant(engine.AllSimples, subset(faces, middles))
	grant(engine.AllTerminals, subset(faces, endTiles))
	grant(engine.TerminalsAndHonours, subset(faces, endTiles|honourSet) && faces&endTiles != 0 && faces&honourSet != 0)
	grant(engine.BigThreeDragons, subset(dragonSet, triplets))
	grant(engine.LittleThreeDragons, (dragonSet&triplets).Len() == 2 && subset(dragonSet, triplets|pairs))
	grant(engine.BigFourWinds, subset(windTiles, triplets))
	grant(engine.LittleFourWinds, (windTiles&triplets).Len() == 3 && subset(windTiles, triplets|pairs))
	grant(engine.AllGreen, subset(faces, greenTiles))
	grant(engine.FourKongs, j.kongs >= 4)
	grant(engine.LuxurySevenPairs, g.form == engine.SevenPairs && slices.Contains(g.pairs[:], 2))
	return patterns
}

// census is what the twin finds among all the readings of a hand.
type census struct {
	forms            engine.Set[engine.Form]
	patterns         engine.Set[engine.Pattern]
	hard, sevenStars bool
	some             map[target]bool // distinct readings, up to one more than a list holds
	exhaustive       bool            // if not, the hand has at least the readings in some
}

// lead is where to look for a pattern: every target that has it is among
// those of some lead. Only the judge says which of them do.
type lead struct {
	pattern engine.Pattern
	faces   engine.TileSet // a target has no others
	kinds   engine.TileSet // it has so many copies of each of these
	copies  int
}

func (w twin) leads(s shape) []lead {
	leads := []lead{
		{engine.AllHonours, honourSet, 0, 0}, {engine.AllSimples, middles, 0, 0}, {engine.AllGreen, greenTiles, 0, 0},
		{engine.AllTerminals, endTiles, 0, 0}, {engine.TerminalsAndHonours, endTiles | honourSet, 0, 0},
	}
	for _, suit := range suits {
		leads = append(leads, lead{engine.FullFlush, suit, 0, 0}, lead{engine.HalfFlush, suit | honourSet, 0, 0})
		if s.runs {
			leads = append(leads, lead{engine.PureStraight, s.faces, suit, 1})
		}
		if w.fullSize() == 14 {
			leads = append(leads, lead{engine.NineGates, suit, suit, 1}, lead{engine.SevenShiftedPairs, suit, 0, 0})
		}
	}
	if s.form == engine.SevenPairs && s.extrasPerKind == 2 {
		leads = append(leads, lead{engine.LuxurySevenPairs, s.faces, 0, 0})
	}
	if _, _, declaredRun := w.declared(); s.form == engine.Standard && !declaredRun {
		leads = append(leads, lead{engine.AllTriplets, s.faces, 0, 0})
	}
	if s.sets > 0 || len(w.hand.Melds()) > 0 {
		leads = append(leads, lead{engine.BigThreeDragons, s.faces, dragonSet, 3}, lead{engine.LittleThreeDragons, s.faces, dragonSet, 2},
			lead{engine.BigFourWinds, s.faces, windTiles, 3}, lead{engine.LittleFourWinds, s.faces, windTiles, 2})
	}
	return leads
}

// census lists the first readings of each shape. Where there are more, which may
// be billions, it seeks each thing that it has not seen yet, for so many steps.
func (w twin) census(steps int) census {
	const firstReadings = 4 * engine.MaxReadings
	c, j := census{some: map[target]bool{}, exhaustive: true}, w.judge()
	seek := func(s shape, least counts, found func() bool) bool {
		return found() || w.walkTargets(s, least, steps, func(g *target) bool {
			c.forms, c.patterns = c.forms.With(g.form), c.patterns|j.patterns(g)
			c.hard, c.sevenStars = c.hard || j.hard(g), c.sevenStars || g.sevenStars()
			if len(c.some) <= engine.MaxReadings {
				c.some[*g] = true
			}
			return !found()
		})
	}
	declaredCopies, declared, _ := w.declared()
	concealed := func(kinds engine.TileSet, copies int) (least counts) {
		for t := range kinds.All() {
			least[t] = copies - declaredCopies[t]
		}
		return least
	}
	for _, s := range w.shapes() {
		listed := 0
		ended := seek(s, counts{}, func() bool { listed++; return listed > firstReadings })
		c.exhaustive = c.exhaustive && ended
		if ended && listed <= firstReadings {
			continue
		}
		seek(s, j.ownFaces, func() bool { return c.hard || !j.mayBeHard })
		seek(s, concealed(honourSet, 1), func() bool { return c.sevenStars || s.form != engine.HonoursAndKnitted })
		for _, l := range w.leads(s) {
			narrow := s
			narrow.faces, narrow.runs = s.faces&l.faces, s.runs && l.pattern != engine.AllTriplets
			if j.names(s.form) && subset(declared|s.fixed, narrow.faces) {
				seek(narrow, concealed(l.kinds, l.copies), func() bool { return c.patterns.Has(l.pattern) })
			}
		}
	}
	return c
}
