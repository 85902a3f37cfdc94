package mcr

import (
	"math/bits"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	mostSets = 5 // in a hand of seventeen tiles
	ranks    = 9
)

// family is a sort of set. An item joins sets of one family.
type family uint8

const (
	chow family = iota
	suitPung
	windPung
	dragonPung
	families
)

// suiting says how the suits of joined sets compare.
type suiting uint8

const (
	pure  suiting = iota // all the same
	mixed                // all different
	suitings
)

// pattern describes an item made of several sets, each the same step in rank
// above the one before.
type pattern struct {
	family  family
	suiting suiting
	count   uint8
	steps   engine.Set[uint8] // those allowed
}

func chows(count uint8, s suiting, steps ...uint8) pattern {
	return pattern{chow, s, count, engine.SetOf(steps...)}
}

func pungs(count uint8, s suiting, step uint8) pattern {
	return pattern{suitPung, s, count, 1 << step}
}

// honourPungs gives a step of 0, since honours have no ranks here.
func honourPungs(count uint8, f family) pattern { return pattern{f, pure, count, 1 << 0} }

// member is a set as a pattern sees it. From the top, it has the family, a gap,
// the rank and a bit for the suit, so members sort by family and then by rank.
type member uint16

const (
	rankShift   = 3
	familyShift = 8
	// noStep is a step that no pattern has, such as one between families.
	noStep = ranks
)

// members has the pung and the chow that start at each kind.
var members = func() (all [engine.Kinds][2]member) {
	for t := range member(engine.East) {
		place := t%ranks<<rankShift | 1<<(t/ranks)
		all[t] = [2]member{member(suitPung)<<familyShift | place, member(chow)<<familyShift | place}
	}
	for t := range winds.All() {
		all[t][0] = member(windPung)<<familyShift | 1
	}
	for t := range dragons.All() {
		all[t][0] = member(dragonPung)<<familyShift | 1
	}
	return all
}()

func memberOf(p engine.Part) member {
	isChow := 0
	if p.Kind == engine.Run {
		isChow = 1
	}
	return members[p.First][isChow]
}

func (m member) family() family { return family(m >> familyShift) }

func (m member) suit() uint8 { return uint8(m) & (1<<rankShift - 1) }

// height is the family and the rank.
func (m member) height() uint16 { return uint16(m >> rankShift) }

func (m member) stepTo(higher member) uint8 { return uint8(min(higher.height()-m.height(), noStep)) }

// join is an item with the sets that make it, a bit for each.
type join struct {
	item item
	sets uint8
}

// joins is the work of [prices.bestJoins].
type joins struct {
	// list has all that the sets could make. Any two or more may make an item.
	list   [1 << mostSets]join
	length uint8

	items   itemSet          // those chosen
	repeats [len(rows)]uint8 // how often each is chosen after the first time
}

// bestJoins chooses the most valuable collection in which no item joins two
// sets that are joined already, directly or through other items.
func (p *prices) bestJoins(h *score.Hand, j *joins) {
	var buffer [mostSets]member
	sorted := buffer[:len(h.Sets())]
	for i, set := range h.Sets() {
		m := memberOf(set.Part)
		for k, before := range sorted[:i] {
			sorted[k], m = min(before, m), max(before, m)
		}
		sorted[i] = m
	}
	for a, first := range sorted {
		for b := a + 1; b < len(sorted); b++ {
			second, s := sorted[b], mixed
			if first.suit() == second.suit() {
				s = pure
			}
			step, sets := first.stepTo(second), uint8(1<<a|1<<b)
			j.add(sets, 2, first.family(), s, step)
			for c := b + 1; c < len(sorted); c++ {
				if sorted[c].height()-second.height() == second.height()-first.height() {
					j.grow(sorted, b, c, sets, first.suit()|second.suit(), step)
				}
			}
		}
	}
	chosen := engine.Set[uint8](j.length) // right for none and for one
	if j.length > 1 {
		_, chosen = p.choose(j, 0, 0, 0)
	}
	for place := range chosen.All() {
		i := j.list[place].item
		if j.items == j.items.with(i) {
			j.repeats[i]++
		}
		j.items = j.items.with(i)
	}
}

// add lists the item that the sets make, if there is one.
func (j *joins) add(sets uint8, count int, f family, s suiting, step uint8) {
	entry := index.joins[count][f][s][step]
	j.list[j.length] = join{entry.item, sets}
	j.length += entry.count
}

// grow lists what some sets make with the next, if it is one step above the
// last of them and suits them, and so on with those after it.
func (j *joins) grow(sorted []member, last, next int, sets, suits, step uint8) {
	m, s := sorted[next], mixed
	if suits == sorted[last].suit() {
		s = pure
	}
	if sorted[last].stepTo(m) != step || (s == pure) != (m.suit()&suits != 0) {
		return
	}
	sets |= 1 << next
	j.add(sets, bits.OnesCount8(sets), m.family(), s, step)
	for i := next + 1; i < len(sorted); i++ {
		j.grow(sorted, next, i, sets, suits|m.suit(), step)
	}
}

// choose returns the best of the joins from a place in the list on. The sets
// joined so far are in the clusters a and b; five sets cannot make a third.
func (p *prices) choose(j *joins, from, a, b uint8) (best int, chosen engine.Set[uint8]) {
	for place := from; place < j.length; place++ {
		sets := j.list[place].sets
		if inA, inB := sets&a, sets&b; inA&(inA-1)|inB&(inB-1) != 0 {
			continue // two of its sets are in one cluster
		}
		cluster := sets
		if sets&a != 0 {
			cluster |= a
		}
		if sets&b != 0 {
			cluster |= b
		}
		fan, rest := p.choose(j, place+1, cluster, (a|b)&^cluster)
		if fan += p.values[j.list[place].item]; fan > best {
			best, chosen = fan, rest.With(place)
		}
		if rest.Len() == int(j.length-place-1) {
			break // all that are left fit together, so leaving one out gains nothing
		}
	}
	return best, chosen
}
