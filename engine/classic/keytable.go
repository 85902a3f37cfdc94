package classic

import (
	"math/bits"

	"github.com/tingpai/tingpai/engine"
)

// KeyTable holds the outline of every complete hand of up to 14 tiles, with
// its forms: the standard one, and seven different pairs. This is the method
// of mjscore.
type KeyTable map[Key]engine.Set[engine.Form]

// Key is a hand's outline: the counts of each stretch of adjacent kinds,
// whatever its suit and place. Each kind held has three bits, of which two
// count its further copies and one says that it starts a stretch.
type Key uint64

const (
	keyBits           = 3
	startsStretch Key = 0b100
)

func keyOf(c *Counts) (key Key) {
	for first := 0; first < int(engine.East); first += ranks {
		key = key.extend(c[first : first+ranks])
	}
	for _, copies := range c[engine.East:] {
		if copies > 0 {
			key = key<<keyBits | startsStretch | Key(copies-1)
		}
	}
	return key
}

func (key Key) extend(suit []uint8) Key {
	mark := startsStretch
	for _, copies := range suit {
		if copies == 0 {
			mark = startsStretch
			continue
		}
		key, mark = key<<keyBits|mark|Key(copies-1), 0
	}
	return key
}

// Forms returns the forms in which the tiles are complete.
func (table KeyTable) Forms(c *Counts) engine.Set[engine.Form] { return table[keyOf(c)] }

// NewKeyTable generates the table.
func NewKeyTable() KeyTable {
	standard, pairs := stretches{}, stretches{}
	standard.grow([ranks]uint8{}, 0)
	for length := range 7 {
		pairs[Key(0).extend([]uint8{2, 2, 2, 2, 2, 2, 2}[length:])] = groups{pairs: 7 - length}
	}
	table := KeyTable{}
	for sets := range 5 {
		table.join(0, standard, groups{sets, 1}, engine.Standard)
	}
	table.join(0, pairs, groups{pairs: 7}, engine.SevenPairs)
	return table
}

type groups struct{ sets, pairs int }

// stretches has the keys of single stretches, with the groups that they make.
type stretches map[Key]groups

// grow records a suit if it is one stretch, and tries it with each further group.
func (s stretches) grow(suit [ranks]uint8, size int) {
	const marks = 0o444444444
	if key := Key(0).extend(suit[:]); bits.OnesCount64(uint64(key&marks)) == 1 {
		s[key] = groups{size / 3, size % 3 / 2}
	}
	for _, group := range [][]uint8{{3}, {1, 1, 1}, {2}} {
		added := max(len(group), int(group[0]))
		if size+added > 14 || size%3 == 2 { // the pair comes last
			continue
		}
		for first := range ranks - len(group) + 1 {
			next, exists := suit, true
			for i, copies := range group {
				next[first+i] += copies
				exists = exists && next[first+i] <= engine.Copies
			}
			if exists {
				s.grow(next, size+added)
			}
		}
	}
}

// join adds every sequence of stretches that makes up the missing groups.
func (table KeyTable) join(key Key, parts stretches, missing groups, form engine.Form) {
	if missing == (groups{}) {
		table[key] = table[key].With(form)
		return
	}
	for part, has := range parts {
		if has.sets <= missing.sets && has.pairs <= missing.pairs {
			table.join(key<<bits.Len64(uint64(part))|part, parts, groups{missing.sets - has.sets, missing.pairs - has.pairs}, form)
		}
	}
}
