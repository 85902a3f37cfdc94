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

// eachTarget visits the targets of a shape that have every natural tile, and
// reports whether it got to the end within so many steps.
func (w twin) eachTarget(s shape, steps int, visit func(*target)) bool {
	natural, wildcards, _ := w.concealed()
	room, g := w.room(), target{form: s.form}
	var walk, place func(t engine.Tile, sets, extras, lastRuns, olderRuns, spare int)
	walk = func(t engine.Tile, sets, extras, lastRuns, olderRuns, spare int) {
		if steps--; steps < 0 {
			return
		}
		if t == engine.Kinds {
			if sets == 0 && extras == 0 {
				visit(&g)
			}
			return
		}
		if t != engine.East {
			place(t, sets, extras, lastRuns, olderRuns, spare)
			return
		}
		tilesLeft := spare
		for _, held := range natural[t:] {
			tilesLeft += held
		}
		w.honourRunChoices(s, min(sets, tilesLeft/3), func(chosen honourRunCounts, runs int) {
			g.honourRuns = chosen
			place(t, sets-runs, extras, 0, 0, spare)
		})
	}
	place = func(t engine.Tile, sets, extras, lastRuns, olderRuns, spare int) {
		s.choices(t, sets, extras, func(runs, triplets, here, copies int) {
			copies += lastRuns + olderRuns + g.honourRuns.copies(t)
			if gaps := copies - natural[t]; gaps >= 0 && gaps <= spare && copies <= room[t] && (here == 0 || !g.crowded(s, t)) {
				g.runs[t], g.triplets[t], g.pairs[t], g.singles[t] = uint8(runs), uint8(triplets), 0, uint8(s.fixed>>t&1)
				if s.extraWidth == 2 {
					g.pairs[t] = uint8(here)
				} else {
					g.singles[t] += uint8(here)
				}
				walk(t+1, sets-runs-triplets, extras-here, runs, lastRuns, spare-gaps)
			}
		})
	}
	walk(0, s.sets, s.extras, 0, 0, wildcards)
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
		sets, extras, fits := s.sets, s.extras, false
		w.honourRunChoices(s, s.sets, func(chosen honourRunCounts, runs int) {
			if chosen == g.honourRuns {
				sets, fits = s.sets-runs, s.form == g.form
			}
		})
		for t := range engine.Tile(engine.Kinds) {
			singles, pairs, offered := int(g.singles[t])-int(s.fixed>>t&1), int(g.pairs[t]), false
			s.choices(t, sets, extras, func(runs, triplets, here, _ int) {
				if runs == int(g.runs[t]) && triplets == int(g.triplets[t]) &&
					(s.extraWidth == 1 && singles == here && pairs == 0 || s.extraWidth == 2 && pairs == here && singles == 0) {
					offered, sets, extras = true, sets-runs-triplets, extras-here
				}
			})
			fits = fits && offered && (singles == 0 || !g.crowded(s, t))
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

func (j *judge) patterns(concealed *target) (patterns engine.Set[engine.Pattern]) {
	g := *concealed
	if !j.whole || g.form == engine.ThirteenOrphans || g.form == engine.HonoursAndKnitted || g.form == engine.KnittedStraight {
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
	exhaustive       bool            // if not, the hand has at least what was found
}

func (w twin) census(steps int) census {
	c, j := census{some: map[target]bool{}, exhaustive: true}, w.judge()
	count := func(g *target) {
		c.forms, c.patterns = c.forms.With(g.form), c.patterns|j.patterns(g)
		c.hard, c.sevenStars = c.hard || j.hard(g), c.sevenStars || g.sevenStars()
		if len(c.some) <= engine.MaxReadings {
			c.some[*g] = true
		}
	}
	_, declared, _ := w.declared()
	for _, s := range w.shapes() {
		if w.eachTarget(s, steps, count) {
			continue
		}
		// Too many to list: look where the patterns are.
		c.exhaustive = false
		for _, faces := range append([]engine.TileSet{
			suits[0] | honourSet, suits[1] | honourSet, suits[2] | honourSet,
			honourSet, endTiles, endTiles | honourSet, greenTiles, middles,
		}, suits...) {
			narrow := s
			if narrow.faces &= faces; subset(declared|s.fixed, narrow.faces) {
				w.eachTarget(narrow, steps/4, count)
			}
		}
	}
	return c
}
