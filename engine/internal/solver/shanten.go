package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// Shanten is the number of tiles that a hand must change to be ready.
type Shanten int8

// The two values with names. Larger ones are further from a win.
const (
	Complete Shanten = -1
	Ready    Shanten = 0
)

// Complete reports whether the hand is complete in some form that is on.
func (p *Position) Complete() bool {
	if p.stage != Drawn {
		return false
	}
	if p.route == oneWalk && p.forms == standardOnly {
		return p.automaton().Keeps(&p.natural.count, p.sets, p.Target()-p.wildcards)
	}
	return p.Shanten() == Complete
}

// Shanten returns the distance from ready over all the forms that are on. At
// the stage [Entering] it is that of the hand with useless tiles added.
func (p *Position) Shanten() Shanten {
	if p.route != oneWalk {
		return p.shantenOf(max(0, p.reach(nil).kept))
	}
	kept := int(p.automaton().Kept(&p.natural.count, p.sets))
	if p.forms.has(SevenPairs) {
		kept = max(kept, p.sevenPairsKept())
	}
	if p.forms.has(ThirteenOrphans) {
		kept = max(kept, p.orphansKept())
	}
	return p.shapeShanten(kept)
}

// Improving returns the shanten, and for a 3n+1 hand the tiles left that lower it.
func (p *Position) Improving(memo *Memo) (Shanten, TileSet) {
	if p.stage != Waiting {
		return p.Shanten(), 0
	}
	shanten, draws := p.outlook(p.reach(memo))
	return shanten, draws &^ p.exhausted
}

// outlook turns a reach into the shanten and the tiles that would lower it if
// a copy were there to draw.
func (p *Position) outlook(r reach) (Shanten, TileSet) {
	draws := r.wants
	if p.rules.WhiteStandsIn {
		draws = draws.without(White) | (draws>>p.rules.WhiteFace()&1)<<White
	}
	shanten := p.shantenOf(r.kept)
	switch {
	case p.WinsOutright(0):
		draws = mask.AllKinds &^ p.rules.Absent
	case shanten < p.shapeShanten(r.kept):
		draws = 0 // ready only for one more wildcard
	}
	return shanten, draws | p.rules.Wild
}

// DeadWaits returns the kinds that would complete the shape, were the player
// not holding all four.
func (p *Position) DeadWaits(memo *Memo) TileSet {
	if p.exhausted == 0 {
		return 0
	}
	lifted := *p
	lifted.unlimited, lifted.exhausted = true, 0
	if lifted.shantenOf(lifted.reachIfReady(memo).kept) > Ready {
		return 0
	}
	lifted.route = noTable
	_, draws := lifted.outlook(lifted.reachIfReady(memo))
	return draws & p.exhausted
}

// reach measures the hand against every target.
func (p *Position) reach(memo *Memo) reach { return p.reachAbove(unreachable, memo) }

// reachIfReady is the reach of a hand that is ready or complete. For any other
// it saves work, and says only that the hand is further off.
func (p *Position) reachIfReady(memo *Memo) reach {
	return p.reachAbove(reach{kept: int(p.Target()-p.wildcards) - 2}, memo)
}

// walkedReach is what reachAbove finds by oneWalk, without its detours.
func (p *Position) walkedReach() reach {
	kept, wants := p.automaton().Reach(&p.natural.count, p.sets)
	best := reach{int(kept), TileSet(wants) & p.palettes[0]}
	if p.forms.has(SevenPairs) && p.sevenPairsKept() >= best.kept {
		best = best.or(p.sevenPairsReach(p.palettes[0]))
	}
	if p.forms.has(ThirteenOrphans) && p.orphansKept() >= best.kept {
		best = best.or(p.orphansReach())
	}
	return best
}

func (p *Position) reachAbove(best reach, memo *Memo) reach {
	if p.route == oneWalk {
		return best.or(p.walkedReach())
	}
	for _, faces := range &p.palettes {
		if faces == 0 {
			break
		}
		if p.natural.sizeWithin(faces) < best.kept {
			continue
		}
		for form := range p.forms.all() {
			best = best.or(p.reachOf(form, faces, best.kept, memo))
		}
	}
	return best
}

func (p *Position) shapeShanten(kept int) Shanten {
	return max(Complete, Shanten(int(p.Target())-kept-int(p.wildcards)-1))
}

func (p *Position) shantenOf(kept int) Shanten {
	shanten := p.shapeShanten(kept)
	switch {
	case p.rules.WinningWildcards == 0:
		return shanten
	case p.WinsOutright(0) && p.stage == Drawn:
		return Complete
	case p.WinsOutright(0), p.WinsOutright(1) && p.rules.Wild&^p.exhausted != 0:
		return min(shanten, Ready)
	default:
		return shanten
	}
}

// WinsOutright reports whether the wildcards held, with so many more, are
// enough to win by themselves.
func (p *Position) WinsOutright(more uint8) bool {
	return p.rules.WinningWildcards > 0 && p.wildcards+more >= p.rules.WinningWildcards
}

// NearWin is [Position.Improving] for a hand that is ready or complete. For any
// other it saves work, and says only that the hand is further off.
func (p *Position) NearWin(memo *Memo) (Shanten, TileSet) {
	shanten, waits := p.outlook(p.reachIfReady(memo))
	if p.stage != Waiting {
		return shanten, 0
	}
	return shanten, waits &^ p.exhausted
}
