package engine

import "strconv"

// Reason is the exact cause of an [Error].
type Reason uint8

// The reasons for refusing input.
const (
	UnknownTile   Reason = iota // Text is no tile
	MissingSuit                 // Text is digits without a suit
	Ambiguous                   // Text means different suits to different people
	NotASet                     // Text is no run, triplet or kong
	StrayBracket                // Text has a bracket without its partner
	TooManyCopies               // there are only Limit copies of Tile
	TooManyTiles                // the hand is larger than Limit
	TooLong                     // the text is longer than Limit bytes
	TileNotInDeck               // the rules do not use Tile
	BadWild                     // Tile cannot be wild
	TooManyWild                 // more than Limit kinds are wild
	DeclaredSuits               // the declared sets break the limit on suits
	NoTarget                    // no form that is on can complete the hand
	BadRules                    // a field of Rules is out of range
	BarredSet                   // the declared set Text has Tile, which is barred
	LooseOrCalled               // Text follows a plus, and could be called sets or concealed tiles
)

// Code returns the reason's error code, which several reasons may share:
// unknown-tile, missing-suit, ambiguous, bad-set, too-many-copies,
// too-many-tiles, too-long or not-in-rules.
func (r Reason) Code() string {
	const notInRules = "not-in-rules"
	return nameIn(r, "unknown-tile", "missing-suit", "ambiguous", "bad-set", "bad-set",
		"too-many-copies", "too-many-tiles", "too-long",
		notInRules, notInRules, notInRules, notInRules, notInRules, notInRules, notInRules, "ambiguous")
}

// Error is the type of every error that this package returns.
type Error struct {
	Reason Reason
	Text   string // the part of the input that is at fault, if any
	Column int    // where Text starts, in characters from 1; 0 if it was not typed
	Tile   Tile
	Limit  int
}

func tooManyCopies(t Tile) *Error {
	return &Error{Reason: TooManyCopies, Tile: t, Limit: int(copiesOf(t))}
}

func (e *Error) Error() string {
	message := e.Reason.Code() + ": " + e.cause()
	if e.Column > 0 {
		message += " (at character " + strconv.Itoa(e.Column) + ")"
	}
	return message
}

func (e *Error) cause() string {
	text, limit := strconv.Quote(e.Text), strconv.Itoa(e.Limit)
	switch e.Reason {
	case UnknownTile:
		return text + " is not a tile"
	case MissingSuit:
		return text + " has no suit"
	case Ambiguous:
		return text + " could be dots or bamboo"
	case NotASet:
		return text + " is not a run, triplet or kong"
	case StrayBracket:
		return text + " has an unmatched bracket"
	case TooManyCopies:
		return "more than " + limit + " of " + e.Tile.String()
	case TooManyTiles:
		return "more than " + limit + " tiles"
	case TooLong:
		return "more than " + limit + " bytes"
	case TileNotInDeck:
		return e.Tile.String() + " is not used"
	case BadWild:
		return e.Tile.String() + " cannot be wild"
	case TooManyWild:
		return "more than " + limit + " wild kinds"
	case DeclaredSuits:
		return "the declared sets break the limit on suits"
	case NoTarget:
		return "no form that is on fits the hand"
	case BadRules:
		return "the rules have a value out of range"
	case BarredSet:
		return text + " has " + e.Tile.String() + ", which is barred"
	case LooseOrCalled:
		return text + " could be called sets or concealed tiles"
	}
	return "unknown reason"
}
