package solver

// Trial is a position whose concealed tiles are changed in place, for a search
// that asks the same few questions of thousands of neighbouring hands.
type Trial struct {
	Position
	memo Memo
}

// NewTrial returns a trial that starts from a copy of the position.
func NewTrial(p *Position) *Trial { return &Trial{*p, Memo{lasting: true}} }

// Improving is [Position.Improving] with the trial's memo.
func (t *Trial) Improving() (Shanten, TileSet) { return t.Position.Improving(&t.memo) }

// Keeping returns those of the given discards from a 3n+2 hand that leave at most the given shanten.
func (t *Trial) Keeping(most Shanten, among TileSet) (discards TileSet) {
	p := &t.Position
	among &= p.Choices()
	floor := int(p.Target()) - int(p.wildcards) - 1 - int(most) // the tiles to keep
	for tile := range among.all() {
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
func (p *Position) keeps(tiles int, memo *Memo) bool {
	if p.route == oneWalk {
		return p.automaton().Keeps(&p.natural.count, p.sets, uint8(max(0, tiles))) ||
			p.forms.has(SevenPairs) && p.sevenPairsKept() >= tiles ||
			p.forms.has(ThirteenOrphans) && p.orphansKept() >= tiles
	}
	for _, faces := range &p.palettes {
		if faces == 0 || p.natural.sizeWithin(faces) < tiles {
			continue
		}
		for form := range p.forms.all() {
			if p.reachOf(form, faces, tiles, memo).kept >= tiles {
				return true
			}
		}
	}
	return false
}
