// Package engine answers the questions of a mahjong hand: is it complete, what
// does it wait for, what should it discard, and what does each wildcard become.
//
// [ParseHand] reads a [Hand], a [Preset] gives its [Rules], and [Analyze]
// returns everything there is to say about the two. A program that asks one
// question of many hands makes a [Position] and calls its methods, which are
// much cheaper.
//
// Every answer comes from one measure. A target is a complete hand that the
// rules allow, and
//
//	shanten = max(-1, target size - most natural tiles kept - wildcards held - 1)
//
// so the cost of an answer does not grow with the number of wildcards.
//
// All functions are safe for concurrent use.
package engine
