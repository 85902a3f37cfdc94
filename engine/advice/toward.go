package advice

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/toward"
	"github.com/tingpai/tingpai/engine/score"
)

// ErrNoAim says that the table lacks the item, or that the hand is not a whole one of 3n+1 or 3n+2 tiles.
var ErrNoAim = errors.New("only a whole hand can aim, and only at an item of its table")

// Reach is what is known of the way to an item.
type Reach uint8

// The kinds of reach.
const (
	Unreachable Reach = iota // no hand with these declared sets, flowers and facts scores it
	Reachable                // the shanten is exact
	Unsettled                // the search grew too large; the shanten is at least that given
)

// Distance is how far a hand is from one that scores an item.
type Distance struct {
	Reach   Reach
	Shanten engine.Shanten
	// Improving has the tiles that lower the shanten of a 3n+1 hand.
	Improving engine.TileSet
	// Discards ranks those of a 3n+2 hand that does not score the item yet, as [engine.Position.Discards] does.
	Discards []engine.Discard
	// Unlisted says that the search grew too large to give Improving or Discards.
	Unlisted bool
}

// Toward returns the shanten toward the situation's Aim: the fewest tiles to swap, less one, to hold a
// complete hand whose score has that item. The declared sets stay as they are. The last tile may be
// drawn or thrown, at whatever moment the item asks, and the hand need not reach the table's minimum.
//
// The error is [ErrNoAim], or one of those of [Advise].
func Toward(s Situation) (Distance, error) {
	w, err := Begin(s)
	if err != nil {
		return Distance{}, err
	}
	s, p := w.situation, &w.position
	if s.Table == nil || p.Stage() == engine.Entering {
		return Distance{}, ErrNoAim
	}
	items := s.Table.Info().Items
	at := slices.IndexFunc(items, func(item score.Item) bool { return item.ID == s.Aim })
	if at < 0 {
		return Distance{}, ErrNoAim
	}
	found := toward.Search(toward.Question{Hand: s.Hand, Rules: s.Rules, Position: p, Table: s.Table, Facts: s.Facts, Item: items[at]})
	d := Distance{Shanten: found.Shanten, Unlisted: found.Spent}
	switch {
	case found.Found:
		d.Reach = Reachable
	case found.Spent:
		d.Reach = Unsettled
	}
	if p.Stage() == engine.Drawn {
		d.Discards = rankToward(found.Choices, p, &s.Rules)
	} else if found.Choices != nil {
		d.Improving = found.Choices[0].Improving
	}
	return d, nil
}

// rankToward counts the tiles left after each discard, and ranks the discards, which come in tile order.
func rankToward(discards []engine.Discard, p *engine.Position, rules *engine.Rules) []engine.Discard {
	for i := range discards {
		discards[i].Left = p.Left(discards[i].Improving)
	}
	useless, wild := p.Useless(), rules.Wild.With(engine.Joker)
	slices.SortStableFunc(discards, func(a, b engine.Discard) int {
		return cmp.Or(cmp.Compare(useless>>b.Tile&1, useless>>a.Tile&1), cmp.Compare(a.Shanten, b.Shanten),
			b.Left-a.Left, cmp.Compare(wild>>a.Tile&1, wild>>b.Tile&1))
	})
	return discards
}
