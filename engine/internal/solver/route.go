package solver

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// route is how much of a position's work the table can do. All give the same answers.
type route uint8

const (
	// bySuit is the general path, which asks the table only about the suits that it covers.
	bySuit route = iota
	// byForm tries each palette and form, and walks the table for the standard one.
	byForm
	// oneWalk needs one walk of the table and, where they are on, seven pairs and thirteen orphans.
	oneWalk
	// noTable is for a fifth natural tile of a face, which the table cannot
	// count. It is never chosen, only imposed, and then it stays.
	noTable
)

// chooseRoute is the part of Derive that a draw or a discard can change.
func (p *Position) chooseRoute() {
	r := &p.rules
	p.unlimited = r.FifthCopy && (r.Wild != 0 || p.jokers > 0)
	switch {
	case p.route == noTable:
	// The table takes any pair and the same limit on every tile. It would run
	// through a barred or absent kind, and knows no runs of honours.
	case p.sets > table.MaxSets, r.Pair258, !p.unlimited && p.declaredFaces != 0, r.hasGaps() && p.gapsMatter(), r.HonourRuns:
		p.route = bySuit
	case p.forms&^(withOrphans&^standardOnly) != standardOnly, r.WinningWildcards > 0,
		p.palettes[1] != 0, p.palettes[0] == 0, !p.natural.kinds().within(p.palettes[0]):
		p.route = byForm
	default:
		p.route = oneWalk
	}
}

// gapsMatter reports whether the table would misjudge the hand by running through a kind that is barred or absent.
func (p *Position) gapsMatter() bool {
	for _, s := range numberedSuits {
		if absent := p.rules.Absent & s; absent != 0 && absent != s && !p.onlyEndsOf(s) {
			return true
		}
	}
	return p.rules.Barred != 0
}

// onlyEndsOf reports whether the deck has just the 1 and the 9 of a suit, and the hand at most a pair of each.
// A run that the table makes with them then keeps no more than their triplet would, even after a draw.
func (p *Position) onlyEndsOf(s TileSet) bool {
	return p.rules.Absent&s == s&mask.Simples && s != honours && p.natural.over[2]&s == 0
}

// tabulated reports whether the table has the whole of the standard form.
func (r route) tabulated() bool { return r == oneWalk || r == byForm }

// WithoutTable makes the position take the general path, which tests compare with the table.
func (p *Position) WithoutTable() { p.route = noTable }
