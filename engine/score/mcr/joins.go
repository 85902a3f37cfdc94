package mcr

import (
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

// member is a set as a pattern sees it.
type member struct {
	family family
	rank   uint8
	suit   uint8 // one bit
}

func memberOf(p engine.Part) member {
	switch first := uint8(p.First); {
	case p.Kind == engine.Run:
		return member{chow, first % ranks, 1 << (first / ranks)}
	case p.First < engine.East:
		return member{suitPung, first % ranks, 1 << (first / ranks)}
	case p.First < engine.White:
		return member{windPung, 0, 1}
	}
	return member{dragonPung, 0, 1}
}

// join is an item with the sets that make it, a bit for each.
type join struct {
	item item
	sets uint8
}

// joins lists all that a hand's sets could make. Any two or more may make one.
type joins struct {
	list   [1<<mostSets - mostSets - 1]join
	length uint8
	chosen engine.Set[uint8] // places in list
}

func (j *joins) items() itemSet {
	var items itemSet
	for place := range j.chosen.All() {
		items = items.with(j.list[place].item)
	}
	return items
}

func (j *joins) count(i item) int {
	count := 0
	for place := range j.chosen.All() {
		if j.list[place].item == i {
			count++
		}
	}
	return count
}

// bestJoins chooses the most valuable collection in which no item joins two
// sets that are joined already, directly or through other items.
func (t Table) bestJoins(h *score.Hand) joins {
	var buffer [mostSets]member
	members := buffer[:len(h.Sets())]
	for i, set := range h.Sets() {
		m := memberOf(set.Part)
		for ; i > 0 && members[i-1].rank > m.rank; i-- {
			members[i] = members[i-1]
		}
		members[i] = m
	}
	var j joins
	for a, first := range members {
		for b := a + 1; b < len(members); b++ {
			if second := members[b]; second.family == first.family {
				j.grow(members, b, 1<<a|1<<b, first.suit|second.suit, second.rank-first.rank)
			}
		}
	}
	_, j.chosen = t.choose(&j, 0, [mostSets]uint8{1, 2, 4, 8, 16})
	return j
}

// grow lists what some sets make, and then what they make with each set after
// the last of them. The members are in order of rank.
func (j *joins) grow(members []member, last int, sets, suits, step uint8) {
	m, count, s := members[last], engine.Set[uint8](sets).Len(), pure
	if suits != m.suit {
		s = mixed
	}
	if entry := index.joins[m.family][s][count][step]; entry.exists {
		j.list[j.length] = join{entry.item, sets}
		j.length++
	}
	for i := last + 1; i < len(members); i++ {
		next := members[i]
		suited := s == pure && next.suit == suits || s == mixed && next.suit&suits == 0
		if next.family == m.family && next.rank == m.rank+step && suited {
			j.grow(members, i, sets|1<<i, suits|next.suit, step)
		}
	}
}

// choose returns the best of the joins from a place on. For each set, linked
// has the sets that it is joined to so far, itself included.
func (t Table) choose(j *joins, from uint8, linked [mostSets]uint8) (best int, chosen engine.Set[uint8]) {
	for place := from; place < j.length; place++ {
		next, ok := link(linked, j.list[place].sets)
		if !ok {
			continue
		}
		fan, rest := t.choose(j, place+1, next)
		if fan += t.value(j.list[place].item); fan > best {
			best, chosen = fan, rest.With(place)
		}
	}
	return best, chosen
}

// link joins the sets, unless two of them are joined already.
func link(linked [mostSets]uint8, sets uint8) ([mostSets]uint8, bool) {
	var all uint8
	for set := range engine.Set[uint8](sets).All() {
		if all&linked[set] != 0 {
			return linked, false
		}
		all |= linked[set]
	}
	for set := range engine.Set[uint8](all).All() {
		linked[set] = all
	}
	return linked, true
}
