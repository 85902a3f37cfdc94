package regional

import (
	"math/bits"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/internal/mask"
)

// seeker narrows a goal in each way that can lead to an item, and pursues each
// until one succeeds. It may ask for less than the item needs, but never for more:
// the item alone says what a reading must have, and each reading found is put to it.
type seeker func(*hunt, goal) bool

// goal is a sketch on its way through the seekers.
type goal struct {
	guide.Sketch
	left   uint8 // the items still to seek
	pinned int   // the sum of Wild
	// The winning tile's part and face, once a seeker has chosen them.
	placed bool
	part   engine.Part
	face   engine.Tile
}

func (g goal) pursue(h *hunt) bool {
	switch {
	case g.pinned > h.declared.Wildcards():
		return false
	case g.left == 0:
		return h.try(g.Sketch, h.enough)
	}
	next := h.declared.table.sought[bits.TrailingZeros8(g.left)]
	g.left &= g.left - 1
	switch {
	case next.when&^h.declared.now != 0:
		return false
	case next.seek != nil:
		return next.seek(h, g)
	}
	return !unpatterned.Has(g.Form) && slices.ContainsFunc(next.among, func(faces engine.TileSet) bool {
		with := g
		with.Without |= ^faces
		return with.pursue(h)
	})
}

// pin asks that at least so many wildcards play a face.
func (g *goal) pin(face engine.Tile, count int) {
	if more := count - int(g.Wild[face]); more > 0 {
		g.Wild[face], g.pinned = uint8(count), g.pinned+more
	}
}

// force asks for a concealed part, and reports whether a hand may have room for it.
func (g *goal) force(part engine.Part) bool {
	if slices.Contains(g.Parts[:g.PartCount], part) {
		return true
	}
	if int(g.PartCount) == len(g.Parts) {
		return false
	}
	g.Parts[g.PartCount] = part
	g.PartCount++
	return true
}

// place puts the winning tile in a part, unless it is somewhere else already.
func (g *goal) place(h *hunt, part engine.Part, face engine.Tile) bool {
	if g.placed && (g.part != part || g.face != face) {
		return false
	}
	g.placed, g.part, g.face = true, part, face
	g.pin(face, one(h.declared.WonOnWildcard()))
	return g.force(part)
}

// pinPart asks that a part's tiles be wildcards, but for so many at one face.
func (g *goal) pinPart(part engine.Part, face engine.Tile, naturals int) {
	copies := 3 / part.Faces().Len()
	if part.Kind == engine.Pair {
		copies = 2
	}
	for each := range part.Faces().All() {
		g.pin(each, copies-naturals*one(each == face))
	}
}

// winFaces are those that the winning tile may play.
func (h *hunt) winFaces() engine.TileSet {
	switch r := h.declared; {
	case r.WonOnWildcard():
		return r.Rules.Deck.Tiles()
	case r.Win == engine.White:
		return engine.SetOf(r.Rules.WhiteFace())
	default:
		return engine.SetOf(r.Win)
	}
}

// anySet tries each triplet and run that has one of some faces.
func (h *hunt) anySet(faces engine.TileSet, try func(engine.Part) bool) bool {
	for face := range faces.All() {
		if try(engine.Part{Kind: engine.Triplet, First: face}) {
			return true
		}
	}
	for first := range ((faces | faces>>1 | faces>>2) & mask.RunStarts).All() {
		if try(engine.Part{Kind: engine.Run, First: first}) {
			return true
		}
	}
	return h.declared.Rules.HonourRuns && slices.ContainsFunc(honourRuns[:], func(run engine.Part) bool {
		return run.Faces()&faces != 0 && try(run)
	})
}

var honourRuns = [...]engine.Part{
	{Kind: engine.Run, First: engine.East}, {Kind: engine.Run, First: engine.South}, {Kind: engine.Run, First: engine.White},
	{Kind: engine.Run, First: engine.East, Skipped: engine.South}, {Kind: engine.Run, First: engine.East, Skipped: engine.West},
}

func seekTriplets(h *hunt, g goal) bool {
	g.NoRuns = true
	return h.declared.allTriplets() && g.pursue(h)
}

func seekStraight(h *hunt, g goal) bool { return g.straightAmong(h, ^honours) }

func seekWildSuitStraight(h *hunt, g goal) bool { return g.straightAmong(h, h.declared.Rules.Wild) }

// straightAmong pursues a straight in each suit that has one of some kinds.
func (g goal) straightAmong(h *hunt, kinds engine.TileSet) bool {
	for start := range engine.TileSet(mask.EverySuit).All() {
		with, fits := g, kinds&(mask.OneSuit<<start) != 0
		for first := range (0b1001001 << start &^ h.declared.Runs).All() {
			fits = fits && with.force(engine.Part{Kind: engine.Run, First: first})
		}
		if fits && with.pursue(h) {
			return true
		}
	}
	return false
}

func seekFive(h *hunt, g goal) bool {
	return h.winFaces().Has(fiveCharacters) &&
		g.place(h, engine.Part{Kind: engine.Run, First: fiveCharacters - 1}, fiveCharacters) && g.pursue(h)
}

func seekOwnFace(h *hunt, g goal) bool {
	r := h.declared
	if !r.tookWildcard() || r.Win == engine.Joker || g.placed && g.face != r.Win {
		return false
	}
	g.pin(r.Win, 1)
	return g.pursue(h)
}

func seekHard(h *hunt, g goal) bool {
	for kind := range h.declared.Rules.Wild.All() {
		g.pin(kind, h.declared.Held(kind))
	}
	return h.declared.Held(engine.Joker) == 0 && g.pursue(h)
}

func seekHardForm(h *hunt, g goal) bool { return h.declared.hardAs(g.NoRuns) && g.pursue(h) }

func seekSevenStars(h *hunt, g goal) bool {
	for honour := range honours.All() {
		if h.declared.Held(honour) == 0 {
			return false
		}
		g.pin(honour, one(h.declared.Rules.Wild.Has(honour)))
	}
	return g.pursue(h)
}

// waitIn pursues the winning tile in a part whose other tiles are wildcards.
func (g goal) waitIn(h *hunt, part engine.Part) bool {
	for face := range (part.Faces() & h.winFaces()).All() {
		with := g
		with.pinPart(part, face, one(!h.declared.WonOnWildcard()))
		if with.place(h, part, face) && with.pursue(h) {
			return true
		}
	}
	return false
}

func seekWildWait(h *hunt, g goal) bool {
	for face := range h.winFaces().All() {
		if g.waitIn(h, engine.Part{Kind: engine.Pair, First: face}) {
			return true
		}
	}
	return false
}

func seekDoubleWildWait(h *hunt, g goal) bool {
	return h.anySet(h.winFaces(), func(set engine.Part) bool { return g.waitIn(h, set) })
}

// allWild pursues a part of wildcards alone.
func (g goal) allWild(h *hunt, part engine.Part) bool {
	g.pinPart(part, part.First, 0)
	return g.force(part) && g.pursue(h)
}

// freeFaces returns the faces to try for a group of wildcards alone. While nothing
// else is asked of it, a face that the hand has anyway stands for all.
func (h *hunt) freeFaces() engine.TileSet {
	r := h.declared
	faces := r.Rules.Deck.Tiles()
	if bits.OnesCount8(h.wanted) == 1 && r.Rules.FifthCopy && !r.Rules.Pair258 {
		for face := range (faces &^ r.Rules.Wild).Without(engine.White).All() {
			if r.Held(face) > 0 {
				return engine.SetOf(face)
			}
		}
	}
	return faces
}

func seekWildPair(h *hunt, g goal) bool {
	for face := range h.freeFaces().All() {
		if g.allWild(h, engine.Part{Kind: engine.Pair, First: face}) {
			return true
		}
	}
	return false
}

func seekWildSet(h *hunt, g goal) bool {
	return h.anySet(h.freeFaces(), func(set engine.Part) bool { return g.allWild(h, set) })
}
