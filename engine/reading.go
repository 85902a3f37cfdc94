package engine

// Piece is one tile of a reading.
type Piece struct {
	Tile Tile // the real tile
	Face Tile // what it counts as; not Tile only for a wildcard, or a 白 that stands in
	Wild bool
}

// Group is a run, triplet, kong, pair or single of a reading.
type Group struct {
	Kind     GroupKind
	Declared bool
	Pieces   []Piece
}

// Reading is one way to group a complete hand, with the face that each
// wildcard takes. Readings differ in their form or in their groups' faces; which
// wildcard fills which gap does not make another.
type Reading struct {
	Form     Form
	Patterns Set[Pattern]
	// Hard says that wildcards are in play and each one held is at its own face (硬胡).
	Hard bool
	// Groups has the concealed groups, then the declared sets.
	Groups []Group
}

// SevenStars reports whether the reading is 七星不靠: honours and knitted
// tiles, with all seven honours.
func (r Reading) SevenStars() bool {
	var faces TileSet
	for _, g := range r.Groups {
		for _, piece := range g.Pieces {
			faces = faces.With(piece.Face)
		}
	}
	return r.Form == HonoursAndKnitted && honours.within(faces)
}

// ownFaces returns the position with every wildcard as a natural tile of its
// own face. That cannot be if one is a joker.
func (p *Position) ownFaces() (Position, bool) {
	hard := *p
	hard.wildcards = 0
	for t := range p.rules.Wild.All() {
		for range p.hand.concealed.count[t] {
			if hard.natural.count[t] == Copies {
				// Standing in, 白 has filled the face; the search pays for the rest.
				hard.wildcards++
				continue
			}
			hard.natural.add(t)
		}
	}
	return hard, p.hand.jokers == 0
}

// gaps counts, for each face, the tiles of a grouping that wildcards supply.
func (p *Position) gaps(g *grouping) (gaps [Kinds]uint8) {
	natural := p.natural.count
	for _, each := range g.groups[:g.count] {
		for i := range each.size() {
			if t := each.face(i); natural[t] > 0 {
				natural[t]--
			} else {
				gaps[t]++
			}
		}
	}
	return gaps
}

func (p *Position) isHard(g *grouping) bool {
	if p.rules.Wild == 0 || p.hand.jokers > 0 {
		return false
	}
	gaps := p.gaps(g)
	for t := range p.rules.Wild.All() {
		if gaps[t] != p.hand.concealed.count[t] {
			return false
		}
	}
	return true
}

// dealer hands the real tiles out to the faces of a grouping.
type dealer struct {
	whiteFace Tile
	natural   [Kinds]uint8
	atHome    [Kinds]uint8 // wildcards that keep their own face
	roaming   []Tile       // the other wildcards
}

func (d *dealer) deal(face Tile) Piece {
	switch {
	case d.natural[face] > 0:
		d.natural[face]--
		if face == d.whiteFace {
			return Piece{Tile: White, Face: face}
		}
		return Piece{Tile: face, Face: face}
	case d.atHome[face] > 0:
		d.atHome[face]--
		return Piece{Tile: face, Face: face, Wild: true}
	default:
		t := d.roaming[0]
		d.roaming = d.roaming[1:]
		return Piece{Tile: t, Face: face, Wild: true}
	}
}

// layOut puts the hand's real tiles into a grouping.
func (p *Position) layOut(g *grouping) []Group {
	var wildcards [MaxTiles]Tile
	d := dealer{whiteFace: p.rules.WhiteFace(), natural: p.natural.count, roaming: wildcards[:0]}
	gaps := p.gaps(g)
	for t := range p.rules.Wild.All() {
		held := p.hand.concealed.count[t]
		d.atHome[t] = min(held, gaps[t])
		for range held - d.atHome[t] {
			d.roaming = append(d.roaming, t)
		}
	}
	for range p.hand.jokers {
		d.roaming = append(d.roaming, Joker)
	}

	groups := make([]Group, 0, g.count+p.hand.meldCount)
	pieces := make([]Piece, p.target)
	for _, each := range g.groups[:g.count] {
		size := each.size()
		for i := range size {
			pieces[i] = d.deal(each.face(i))
		}
		groups = append(groups, Group{Kind: each.kind, Pieces: pieces[:size:size]})
		pieces = pieces[size:]
	}
	return p.appendDeclared(groups)
}

func (p *Position) appendDeclared(groups []Group) []Group {
	for _, m := range p.hand.declared() {
		held, played := m.group(), p.played(m)
		pieces := make([]Piece, held.size())
		for i := range pieces {
			pieces[i] = Piece{Tile: held.face(i), Face: played.face(i)}
		}
		groups = append(groups, Group{Kind: held.kind, Declared: true, Pieces: pieces})
	}
	return groups
}

// outrightReading shows a win by wildcards alone: every tile is a single, at
// its own face.
func (p *Position) outrightReading() Reading {
	var groups []Group
	for _, t := range p.hand.Concealed() {
		groups = append(groups, Group{Kind: Single, Pieces: []Piece{{Tile: t, Face: t, Wild: p.rules.IsWild(t)}}})
	}
	return Reading{Form: Wildcards, Groups: p.appendDeclared(groups)}
}
