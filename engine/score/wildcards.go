package score

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Wildcards counts the concealed jokers and tiles of a wild kind.
func (h *Hand) Wildcards() int { return h.walk.position.Wildcards() }

// Held counts the concealed tiles that are t itself.
func (h *Hand) Held(t engine.Tile) int { return h.walk.inner().Held(solver.Tile(t)) }

// WonOnWildcard reports whether the winning tile is a wildcard.
func (h *Hand) WonOnWildcard() bool { return h.Win == engine.Joker || h.Rules.Wild.Has(h.Win) }

// Split returns the concealed groups.
func (h *Hand) Split() *engine.Split { return &h.walk.split }

// WinPart is the number of the part that has the winning tile, or -1 if there are no parts.
func (h *Hand) WinPart() int { return int(h.winPart) }

// wildAt counts the wildcards that play a face, the winning tile apart.
func (h *Hand) wildAt(face engine.Tile) int {
	count := int(h.Count[face]-h.walk.base.Count[face]) - h.walk.natural(face)
	if face == h.WinFace && h.WonOnWildcard() {
		count--
	}
	return count
}

// AtOwnFace is the most wildcards of a wild kind that can be at their own face.
func (h *Hand) AtOwnFace(kind engine.Tile) int {
	switch held := h.Held(kind); {
	case h.Form == engine.Wildcards:
		return 0
	case kind != h.Win:
		return min(held, h.wildAt(kind))
	case kind == h.WinFace:
		return min(held, h.wildAt(kind)+1)
	default:
		return min(held-1, h.wildAt(kind))
	}
}

// copiesIn is how many of each of its faces a group has.
var copiesIn = [...]int{engine.Triplet: 3, engine.Run: 1, engine.Kong: 4, engine.Pair: 2, engine.Single: 1}

// CanBeWild reports whether every tile of a part, the winning tile apart, can be a wildcard.
func (h *Hand) CanBeWild(part int) bool {
	p := h.walk.split.Part(part)
	for face := range p.Faces().All() {
		wanted := copiesIn[p.Kind]
		if part == h.WinPart() && face == h.WinFace {
			wanted--
		}
		if h.wildAt(face) < wanted {
			return false
		}
	}
	return true
}

// KeepWild notes, while items are listed, that one rests on [Hand.CanBeWild].
func (h *Hand) KeepWild(part int) { h.walk.best.WildParts |= 1 << part }

// Reading lays out the real tiles of the hand that was scored, as they were
// scored. It also says where the winning tile is, or -1, -1 if nowhere.
func (s *Score) Reading(hand engine.Hand, rules engine.Rules, win engine.Tile) (r engine.Reading, group, piece int) {
	position, err := engine.NewPosition(hand, rules)
	if err != nil {
		return r, -1, -1
	}
	r = position.Reading(s.Split)
	l := &layout{groups: r.Groups}
	for g := range r.Groups {
		for p := range r.Groups[g].Pieces {
			here := &r.Groups[g].Pieces[p]
			if r.Groups[g].Declared || s.Split.Len() == 0 && here.Tile != win || s.Split.Len() > 0 && (g != s.WinPart || here.Face != s.WinFace) {
				continue
			}
			l.settle(here, rules.IsWild(win))
			for part := range s.WildParts.All() {
				for i := range r.Groups[part].Pieces {
					l.settle(&r.Groups[part].Pieces[i], true)
				}
			}
			r.Hard = l.sendHome(here, win) && r.Hard
			return r, g, p
		}
	}
	return r, -1, -1
}

// layout moves real tiles about in a reading, whose faces stay.
type layout struct {
	groups  []engine.Group
	settled []*engine.Piece
}

// trade swaps a piece's tile with that of the first concealed piece that is wanted.
func (l *layout) trade(here *engine.Piece, wanted func(*engine.Piece) bool) {
	for _, group := range l.groups {
		for i := range group.Pieces {
			if there := &group.Pieces[i]; !group.Declared && wanted(there) {
				here.Tile, here.Wild, there.Tile, there.Wild = there.Tile, there.Wild, here.Tile, here.Wild
				return
			}
		}
	}
}

// settle makes a piece a wildcard or a natural tile, unless it is settled already.
func (l *layout) settle(here *engine.Piece, wild bool) {
	if !slices.Contains(l.settled, here) && here.Wild != wild {
		l.trade(here, func(p *engine.Piece) bool {
			return p.Face == here.Face && p.Wild == wild && !slices.Contains(l.settled, p)
		})
	}
	l.settled = append(l.settled, here)
}

// sendHome puts the winning tile in its place, and the other wildcards at their
// own faces where they can be. It reports whether all of them are.
func (l *layout) sendHome(place *engine.Piece, win engine.Tile) bool {
	if place.Tile != win {
		l.trade(place, func(p *engine.Piece) bool { return p.Tile == win })
	}
	away := func(p *engine.Piece) bool { return p.Wild && p.Tile != p.Face }
	home := true
	for _, group := range l.groups {
		for i := range group.Pieces {
			here := &group.Pieces[i]
			if here != place && away(here) {
				l.trade(here, func(p *engine.Piece) bool { return p != place && away(p) && p.Tile == here.Face })
			}
			home = home && !away(here)
		}
	}
	return home
}

// HardReadings tells what the hand makes with every wildcard at its own face:
// its forms, and whether some standard reading has no concealed run.
func (h *Hand) HardReadings() (forms engine.Set[engine.Form], triplets bool) {
	a := &h.walk.asked
	if !a.hardKnown {
		found, withTriplets := h.walk.inner().HardReadings()
		a.hardForms, a.hardTriplets, a.hardKnown = engine.Set[engine.Form](found), withTriplets, true
	}
	return a.hardForms, a.hardTriplets
}
