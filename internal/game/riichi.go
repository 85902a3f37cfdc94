package game

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// The keys of riichi's scorer. KeyMatch names a rule book, which sets most of the others.
const (
	KeyMatch             Key = "match"
	KeyOpenTanyao        Key = "open-tanyao"
	KeyRoundUp           Key = "round-up"
	KeyDoubleYakuman     Key = "double-yakuman"
	KeyRedFives          Key = "red-fives"
	KeySplitNorth        Key = "split-north"
	KeyCountedYakuman    Key = "counted-yakuman"
	KeyYakumanAddUp      Key = "yakuman-add-up"
	KeyCheapDoubleWind   Key = "cheap-double-wind"
	KeyLiableForKongs    Key = "liable-for-kongs"
	KeyLiableForHand     Key = "liable-for-hand"
	KeyLiablePaysRepeats Key = "liable-pays-repeats"
)

// FinePoints are the scorer's switches that few tables need to see.
var FinePoints = []Key{KeyCountedYakuman, KeyYakumanAddUp, KeyCheapDoubleWind, KeyLiableForKongs, KeyLiableForHand, KeyLiablePaysRepeats}

func scoringBy(book riichi.Rulebook, preset engine.Preset) Scoring {
	return Scoring{tables.Changes{Riichi: book.Table()}, book.Match(preset.Seats())}
}

// Rulebooks lists those by which the game's matches may be played.
func (g *Game) Rulebooks() []riichi.Rulebook {
	books, _ := tables.Rulebooks(g.Preset)
	return books
}

// setRulebook leaves alone what no book has a word on.
func setRulebook(g *Game, id string) error {
	var ids []string
	for _, book := range g.Rulebooks() {
		if ids = append(ids, book.String()); strings.EqualFold(strings.TrimSpace(id), book.String()) {
			table := book.Table()
			table.NoOpenTanyao, table.SplitNorth = g.Scoring.Riichi.NoOpenTanyao, g.Scoring.Riichi.SplitNorth
			g.Scoring.Riichi, g.Scoring.Match = table, book.Match(g.Preset.Seats())
			return nil
		}
	}
	return choices(strings.Join(ids, ", "))
}

func riichiOptions() []Option {
	// A field that says "no" is on while it is false.
	option := func(key Key, onWhile bool, field func(*riichi.Table) *bool) Option {
		return switchOption(key, OfTable,
			func(g *Game) bool { return *field(&g.Scoring.Riichi) == onWhile },
			func(g *Game, on bool) { *field(&g.Scoring.Riichi) = on == onWhile })
	}
	return []Option{
		{Key: KeyMatch, Scope: OfTable, Get: func(g *Game) string { return g.Scoring.Match.Book.String() }, set: setRulebook},
		option(KeyOpenTanyao, false, func(t *riichi.Table) *bool { return &t.NoOpenTanyao }),
		option(KeyRoundUp, true, func(t *riichi.Table) *bool { return &t.RoundUp }),
		option(KeyDoubleYakuman, true, func(t *riichi.Table) *bool { return &t.DoubleYakuman }),
		option(KeyRedFives, false, func(t *riichi.Table) *bool { return &t.NoRedFives }),
		option(KeySplitNorth, true, func(t *riichi.Table) *bool { return &t.SplitNorth }),
		option(KeyCountedYakuman, false, func(t *riichi.Table) *bool { return &t.NoCountedYakuman }),
		option(KeyYakumanAddUp, false, func(t *riichi.Table) *bool { return &t.OneYakuman }),
		option(KeyCheapDoubleWind, true, func(t *riichi.Table) *bool { return &t.CheapDoubleWind }),
		option(KeyLiableForKongs, true, func(t *riichi.Table) *bool { return &t.LiableForKongs }),
		option(KeyLiableForHand, false, func(t *riichi.Table) *bool { return &t.LiableForItAlone }),
		option(KeyLiablePaysRepeats, false, func(t *riichi.Table) *bool { return &t.DiscarderPaysRepeats }),
	}
}
