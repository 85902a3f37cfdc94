// Package classic has five well-known ways to tell whether a mahjong hand is
// complete. They share no solving code with package engine, and serve as its
// cross-checks, its baselines and a small textbook:
//
//   - [PrunedWaits] and [PrunedWin] remove groups recursively;
//   - [Combine] picks tiles that can form a group;
//   - [Segments] cuts each suit at its gaps;
//   - [Backtrack] pays wildcards for the gaps in groups;
//   - [KeyTable] looks the hand's outline up.
//
// All take the concealed tiles alone, and let a wildcard be a fifth copy.
package classic

import "github.com/tingpai/tingpai/engine"

// Counts is the copies held of each kind.
type Counts [engine.Kinds]uint8

// Count sorts tiles into counts and jokers. Flowers are set aside.
func Count(tiles []engine.Tile) (counts Counts, jokers int) {
	for _, t := range tiles {
		if t < engine.Kinds {
			counts[t]++
		} else if t == engine.Joker {
			jokers++
		}
	}
	return counts, jokers
}

func (c *Counts) size() (size int) {
	for _, copies := range c {
		size += int(copies)
	}
	return size
}

// lowest returns the first kind held from t on, or engine.Kinds.
func (c *Counts) lowest(t engine.Tile) engine.Tile {
	for t < engine.Kinds && c[t] == 0 {
		t++
	}
	return t
}

const ranks = 9

func startsRun(t engine.Tile) bool { return t < engine.East && t%ranks < ranks-2 }
