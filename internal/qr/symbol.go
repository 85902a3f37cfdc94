package qr

// symbol is a code before masking. Its fixed modules are those that hold no data.
type symbol struct{ dark, fixed [][]bool }

type point struct{ x, y int }

// timing is the row, and the column, of alternating modules.
const timing = 6

func square(side int) [][]bool {
	rows := make([][]bool, side)
	for y := range rows {
		rows[y] = make([]bool, side)
	}
	return rows
}

// newSymbol draws all that does not depend on the text.
func newSymbol(v version) symbol {
	side := v.side()
	s := symbol{square(side), square(side)}
	const finder, alignment = "##.#.", "#.#"
	s.rings(point{3, 3}, finder)
	s.rings(point{side - 4, 3}, finder)
	s.rings(point{3, side - 4}, finder)
	centres := v.alignments()
	for _, y := range centres {
		for _, x := range centres {
			if !s.fixed[y][x] {
				s.rings(point{x, y}, alignment)
			}
		}
	}
	for i := 8; i < side-8; i++ {
		s.fix(i, timing, i%2 == 0)
		s.fix(timing, i, i%2 == 0)
	}
	s.fix(8, side-8, true)
	for i := range formatBits {
		for _, at := range formatPlaces(i, side) {
			s.fix(at.x, at.y, false)
		}
	}
	const firstToStateItself = 7
	if v >= firstToStateItself {
		bits := withBCH(int(v), 0x1f25, 12)
		for i := range 18 {
			s.fix(side-11+i%3, i/3, bits>>i&1 != 0)
			s.fix(i/3, side-11+i%3, bits>>i&1 != 0)
		}
	}
	return s
}

func (s symbol) fix(x, y int, dark bool) { s.dark[y][x], s.fixed[y][x] = dark, true }

// rings draws squares around a centre, from the inside out, with # for dark.
func (s symbol) rings(centre point, pattern string) {
	reach, last := len(pattern)-1, len(s.dark)-1
	for y := max(centre.y-reach, 0); y <= min(centre.y+reach, last); y++ {
		for x := max(centre.x-reach, 0); x <= min(centre.x+reach, last); x++ {
			s.fix(x, y, pattern[max(x-centre.x, centre.x-x, y-centre.y, centre.y-y)] == '#')
		}
	}
}

// alignments lists the rows, which are also the columns, of the alignment
// patterns. They are an even step apart, and the gap at the top takes the slack.
func (v version) alignments() []int {
	if v == 1 {
		return nil
	}
	gaps, last := int(v)/7+1, v.side()-7
	step := (last - timing + 2*gaps - 1) / (2 * gaps) * 2
	centres := []int{timing}
	for i := range gaps {
		centres = append(centres, last-i*step)
	}
	return centres
}

// path lists the data modules in order: up and down strips two wide, from the right.
func (s symbol) path() []point {
	side := len(s.dark)
	path := make([]point, 0, side*side)
	for right, up := side-1, true; right > 0; right, up = right-2, !up {
		if right == timing {
			right--
		}
		for i := range 2 * side {
			at := point{right - i%2, i / 2}
			if up {
				at.y = side - 1 - at.y
			}
			if !s.fixed[at.y][at.x] {
				path = append(path, at)
			}
		}
	}
	return path
}

const formatBits = 15

// formatPlaces gives the two places of a bit of the format, counted from the lowest.
func formatPlaces(bit, side int) [2]point {
	pastTiming := func(i int) int {
		if i >= timing {
			return i + 1
		}
		return i
	}
	if bit < 8 {
		return [2]point{{8, pastTiming(bit)}, {side - 1 - bit, 8}}
	}
	return [2]point{{pastTiming(formatBits - 1 - bit), 8}, {8, side - formatBits + bit}}
}

// withBCH appends to a value its remainder by a polynomial of the given degree.
func withBCH(value, polynomial, degree int) int {
	rest := value
	for range degree {
		rest = rest<<1 ^ rest>>(degree-1)*polynomial
	}
	return value<<degree | rest
}
