package advice

import "github.com/tingpai/tingpai/engine"

// key names a hand within one search. It has three bits for the concealed
// copies of each kind, and above those of the second word the rest.
type key [2]uint64

const (
	kindsInWord = engine.Kinds / 2
	jokerShift  = 3 * kindsInWord // of the second word
	redShift    = 3 * kindsInWord // of the first: three bits for each suit's red fives
	// mayStray, in the first word, lets the hand keep one draw that does not lower its shanten.
	mayStray = 1 << 63
)

func place(t engine.Tile) (word, shift engine.Tile) {
	switch {
	case t < kindsInWord:
		return 0, 3 * t
	case t < engine.Kinds:
		return 1, 3 * (t - kindsInWord)
	}
	return 1, jokerShift
}

func (k key) with(t engine.Tile) key {
	word, shift := place(t)
	k[word] += 1 << shift
	return k
}

func (k key) without(t engine.Tile) key {
	word, shift := place(t)
	k[word] -= 1 << shift
	return k
}

func (k key) mayStray() bool { return k[0]&mayStray != 0 }

func (k key) red(suit int) uint8 { return uint8(k[0] >> (redShift + 3*suit) & 7) }

// outcome is what is known of a hand that has been searched.
type outcome struct {
	row  int32 // counted from 1; 0 if no way wins
	why  uint8 // the reason against some way, as an index; 0 if there is none
	used bool
}

func (o outcome) wins() bool { return o.row != 0 }

type entry struct {
	key key
	outcome
}

// memo has the hands searched, and a row of odds for each that can win.
type memo struct {
	entries []entry // open addressing; the length is a power of two
	count   int

	// Rows are kept in blocks and as float32, since a phone has little memory to spare.
	blocks   [][]float32
	width    int
	rowCount int32
}

const rowsInBlock = 64

// slot finds the key's entry, or the unused one where it belongs.
func (m *memo) slot(k key) *entry {
	const scatter = 0x9e3779b97f4a7c15
	mixed := k[0]*scatter + k[1]
	for at := (mixed ^ mixed>>29) * scatter >> 40; ; at++ {
		if e := &m.entries[at&uint64(len(m.entries)-1)]; !e.used || e.key == k {
			return e
		}
	}
}

func (m *memo) store(k key, found outcome) {
	if m.count++; 4*m.count > 3*len(m.entries) {
		old := m.entries
		m.entries = make([]entry, 2*len(old))
		for i := range old {
			if old[i].used {
				*m.slot(old[i].key) = old[i]
			}
		}
	}
	found.used = true
	*m.slot(k) = entry{k, found}
}

func (m *memo) newRow() int32 {
	if m.rowCount%rowsInBlock == 0 {
		m.blocks = append(m.blocks, make([]float32, rowsInBlock*m.width))
	}
	m.rowCount++
	return m.rowCount
}

func (m *memo) row(number int32) []float32 {
	at := uint(number - 1)
	return m.blocks[at/rowsInBlock][int(at%rowsInBlock)*m.width:][:m.width]
}
