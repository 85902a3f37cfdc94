package game

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Reds counts red fives in characters, dots and bamboo.
type Reds = [3]uint8

// Five returns the five of the suit whose red copies [Reds] counts at an index.
func Five(index int) engine.Tile { return engine.Tile(9*index + 4) }

// IsFive reports whether a tile can be red.
func IsFive(t engine.Tile) bool { return t < engine.East && t.Rank() == 5 }

func redIndex(five engine.Tile) int { return int(five.Suit() - engine.Characters) }

// loose counts the copies of a tile that are in no declared set.
func loose(hand engine.Hand, t engine.Tile) (copies int) {
	for _, held := range hand.Concealed() {
		if held == t {
			copies++
		}
	}
	return copies
}

// RedFives tells the red fives that can be discarded from those in declared sets.
func (g *Game) RedFives() (concealed, declared Reds) {
	for suit, red := range g.Red {
		if red > 0 {
			free := loose(g.Hand, Five(suit))
			inSets := min(g.RedInSets[suit], red, uint8(g.Hand.Count(Five(suit))-free))
			concealed[suit] = min(red-inSets, uint8(free))
			declared[suit] = red - concealed[suit]
		}
	}
	return concealed, declared
}

// followReds keeps each red five with its tile as the hand changes. Where a
// plain five could have left the hand or joined a set, it did.
func (g *Game) followReds(next engine.Hand) {
	concealed, declared := g.RedFives()
	g.RedInSets = Reds{}
	for suit, red := range g.Red {
		if red == 0 {
			continue
		}
		five := Five(suit)
		free, wasFree := loose(next, five), loose(g.Hand, five)
		bound, wasBound := next.Count(five)-free, g.Hand.Count(five)-wasFree
		held, called := int(concealed[suit]), int(declared[suit])
		stays, staysCalled := min(held, free), min(called, bound)
		returns, joins := max(0, min(called-bound, free-wasFree)), max(0, min(held-free, bound-wasBound))
		g.Red[suit], g.RedInSets[suit] = uint8(stays+returns+staysCalled+joins), uint8(staysCalled+joins)
	}
}

// DrawRed adds a red five, as [Game.Pick] adds a plain one.
func (g *Game) DrawRed(t engine.Tile) error {
	if !IsFive(t) {
		return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
	}
	err := g.Pick(t)
	if err == nil {
		g.Red[redIndex(t)]++
	}
	return err
}

// Unredden makes one concealed red five plain, so that it is the next to leave.
func (g *Game) Unredden(t engine.Tile) {
	concealed, declared := g.RedFives()
	if IsFive(t) && concealed[redIndex(t)] > 0 {
		g.Red[redIndex(t)]--
		g.RedInSets = declared
	}
}

// Notation writes the hand with 0 for each red five.
func (g *Game) Notation() string {
	text := []byte(g.Hand.String())
	concealed, declared := g.RedFives()
	eachDigit(string(text), '5', func(at, suit int, inSet bool) {
		left := &concealed[suit]
		if inSet {
			left = &declared[suit]
		}
		if *left > 0 {
			*left--
			text[at] = '0'
		}
	})
	return string(text)
}

// redsInSets counts the red fives that a text has within square brackets.
func redsInSets(text string) (reds Reds) {
	eachDigit(text, '0', func(_, suit int, inSet bool) {
		if inSet {
			reds[suit] = min(reds[suit]+1, engine.Copies)
		}
	})
	return reds
}

// eachDigit finds a digit wherever it stands for a numbered tile.
func eachDigit(text string, digit byte, found func(at, suit int, inSet bool)) {
	inSet := false
	for at := range len(text) {
		switch text[at] {
		case '[', ']':
			inSet = text[at] == '['
		case digit:
			rest := strings.TrimLeft(text[at:], "0123456789") + " "
			if suit := strings.IndexByte("mps", rest[0]); suit >= 0 {
				found(at, suit, inSet)
			}
		}
	}
}

func redsOption(key Key, field func(*Game) *Reds) Option {
	return Option{
		Key: key, Scope: OfDeal, List: true,
		Get: func(g *Game) string {
			var fives Counts
			for suit, count := range field(g) {
				fives[Five(suit)] = count
			}
			return listText(fives.Tiles())
		},
		set: func(g *Game, text string) error {
			tiles, err := parseList(text)
			var reds Reds
			for _, t := range tiles {
				if !IsFive(t) {
					return choices("5m, 5p, 5s, " + None)
				}
				reds[redIndex(t)] = min(reds[redIndex(t)]+1, engine.Copies+1) // too many is for the table to refuse
			}
			*field(g) = reds
			return err
		},
	}
}
