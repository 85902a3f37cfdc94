package engine

// Trial is a hand whose concealed tiles are changed in place, for a search that
// asks the same few questions of thousands of neighbouring hands.
type Trial struct {
	position Position
	memo     suitMemo
}

// Trial returns a trial that starts from the position's hand.
func (p *Position) Trial() Trial { return Trial{position: *p} }

// Hand returns the hand as it now is.
func (t *Trial) Hand() Hand { return t.position.hand }

// Wildcards counts its concealed jokers and tiles of a wild kind.
func (t *Trial) Wildcards() int { return int(t.position.wildcards) }

// Draw adds a tile or a joker to a 3n+1 hand, which must not hold all four.
func (t *Trial) Draw(tile Tile) {
	p := &t.position
	if tile == Joker {
		p.hand.jokers++
	} else {
		p.hand.concealed.add(tile)
	}
	p.hand.size++
	p.sortOutConcealed()
}

// Discard takes a concealed tile from a 3n+2 hand, which must hold it.
func (t *Trial) Discard(tile Tile) {
	t.position.hand.remove(tile)
	t.position.sortOutConcealed()
}

// Improving is [Position.Improving].
func (t *Trial) Improving() (Shanten, TileSet) { return t.position.improving(t.freshMemo()) }

// Keeping returns the least shanten that a discard from a 3n+2 hand leaves, and
// the discards that leave it.
func (t *Trial) Keeping() (least Shanten, discards TileSet) {
	p := &t.position
	for tile := range p.hand.choices().All() {
		t.Discard(tile)
		var shanten Shanten
		if p.common {
			shanten = p.Shanten()
		} else {
			shanten = p.shantenOf(p.reach(t.freshMemo()).kept)
		}
		t.Draw(tile)
		if discards == 0 || shanten < least {
			least, discards = shanten, 0
		}
		if shanten == least {
			discards |= 1 << tile
		}
	}
	return least, discards
}

func (t *Trial) freshMemo() *suitMemo {
	if len(t.memo) > 32 {
		t.memo = t.memo[:0]
	}
	return &t.memo
}
