package qr

// mask is one of the patterns that may be laid over the data, to break up
// whatever would confuse a reader.
type mask int

const masks mask = 8

func (m mask) flips(x, y int) bool {
	return [masks]int{
		(x + y) % 2, y % 2, x % 3, (x + y) % 3,
		(y/2 + x/3) % 2, x*y%2 + x*y%3, (x*y + x*y%3) % 2, (x + y + x*y%3) % 2,
	}[m] == 0
}

// masked returns the finished code under a mask.
func (s symbol) masked(m mask) [][]bool {
	modules := square(len(s.dark))
	for y, row := range s.dark {
		for x, dark := range row {
			modules[y][x] = dark != (!s.fixed[y][x] && m.flips(x, y))
		}
	}
	const levelL = 0b01
	format := withBCH(levelL<<3|int(m), 0x537, 10) ^ 0x5412
	for i := range formatBits {
		for _, at := range formatPlaces(i, len(modules)) {
			modules[at.y][at.x] = format>>i&1 != 0
		}
	}
	return modules
}

// penalty is the standard's measure of how hard a code is to read: long runs,
// solid blocks, false finders and an uneven share of dark.
func penalty(modules [][]bool) int {
	side := len(modules)
	total, darks := 0, 0
	column := make([]bool, side)
	for y, row := range modules {
		for x, dark := range row {
			column[x] = modules[x][y]
			if dark {
				darks++
			}
			if x > 0 && y > 0 && dark == row[x-1] && dark == modules[y-1][x] && dark == modules[y-1][x-1] {
				total += 3
			}
		}
		total += linePenalty(row) + linePenalty(column)
	}
	excess := 20*darks - 10*side*side
	return total + 10*(max(excess, -excess)/(side*side))
}

func linePenalty(line []bool) int {
	const finder, window = 0b1011101, 1<<11 - 1
	total, run, recent := 0, 0, 0
	for i, dark := range line {
		if i > 0 && dark != line[i-1] {
			run = 0
		}
		if run++; run == 5 {
			total += 3
		} else if run > 5 {
			total++
		}
		if recent = recent << 1 & window; dark {
			recent++
		}
		if recent == finder || recent == finder<<4 {
			total += 40
		}
	}
	for range QuietZone { // it is light, and so can finish a false finder
		recent = recent << 1 & window
		if recent == finder<<4 {
			total += 40
		}
	}
	return total
}
