package engine

// Trial is a hand whose concealed tiles are changed in place, for a search that
// asks the same few questions of thousands of neighbouring hands.
type Trial struct {
	position Position
	memo     suitMemo
}

// Trial returns a trial that starts from the position's hand.
func (p *Position) Trial() Trial { return Trial{*p, suitMemo{lasting: true}} }

// Hand returns the hand as it now is.
func (t *Trial) Hand() Hand { return t.position.hand() }

// Wildcards counts its concealed jokers and tiles of a wild kind.
func (t *Trial) Wildcards() int { return int(t.position.wildcards) }

// Draw adds a tile or a joker to a 3n+1 hand, which must not hold all four.
func (t *Trial) Draw(tile Tile) { t.position.draw(tile) }

// Discard takes a concealed tile from a 3n+2 hand, which must hold it.
func (t *Trial) Discard(tile Tile) { t.position.discard(tile) }

// Improving is [Position.Improving].
func (t *Trial) Improving() (Shanten, TileSet) { return t.position.improving(&t.memo) }

// Keeping returns those of the given discards from a 3n+2 hand that leave at most the given shanten.
func (t *Trial) Keeping(most Shanten, among TileSet) (discards TileSet) {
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
