package engine

// trial is inside.Trial.
type trial struct {
	position Position
	memo     suitMemo
}

func (t *trial) Hand() Hand                    { return t.position.hand() }
func (t *trial) Wildcards() int                { return int(t.position.wildcards) }
func (t *trial) Draw(tile Tile)                { t.position.draw(tile) }
func (t *trial) Discard(tile Tile)             { t.position.discard(tile) }
func (t *trial) Improving() (Shanten, TileSet) { return t.position.improving(&t.memo) }

func (t *trial) Keeping(most Shanten, among TileSet) (discards TileSet) {
	p := &t.position
	among &= p.choices()
	floor := int(p.target()) - int(p.wildcards) - 1 - int(most) // the tiles to keep
	for tile := range among.All() {
		var keeps bool
		if p.isWild(tile) || tile == White && p.rules.WhiteStandsIn || p.rules.WinningWildcards > 0 {
			t.Discard(tile)
			keeps = p.shantenOf(p.reach(&t.memo).kept) <= most
			t.Draw(tile)
		} else { // nothing changes but the natural tiles
			p.natural.remove(tile)
			keeps = p.keeps(floor, &t.memo)
			p.natural.add(tile)
		}
		if keeps {
			discards |= 1 << tile
		}
	}
	return discards
}

// keeps reports whether some target keeps so many natural tiles.
func (p *Position) keeps(tiles int, memo *suitMemo) bool {
	if p.route == oneWalk {
		return p.automaton().Keeps(&p.natural.count, p.sets, uint8(max(0, tiles))) ||
			p.forms.Has(SevenPairs) && p.sevenPairsKept() >= tiles ||
			p.forms.Has(ThirteenOrphans) && p.orphansKept() >= tiles
	}
	for _, faces := range &p.palettes {
		if faces == 0 || p.natural.sizeWithin(faces) < tiles {
			continue
		}
		for form := range p.forms.All() {
			if p.reachOf(form, faces, tiles, memo).kept >= tiles {
				return true
			}
		}
	}
	return false
}
