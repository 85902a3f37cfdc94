// Package games has one file for each game, as plain data. Package engine reads
// its tiles and customs, and the scorers read the rest. Forms, facts, units,
// items and options go by the ids that links and the command use.
package games

// Game is a rule book.
type Game struct {
	Number uint8  // its engine.Preset, which never changes
	ID     string // as in rules=sichuan
	Seats  int    // 4, or 3 without North
	Deck   Tiles
	Size   int // of a complete hand: 14, 17, or 0 for any

	// What makes a hand complete; engine.Rules explains each.
	Forms                             []string
	Wild, Barred                      Tiles
	DistinctPairs, Pair258, FifthCopy bool
	TwoSuits, WhiteStandsIn           bool
	HonourRuns, SpecialKongs, Animals bool
	WinningWildcards                  uint8

	// What is done at the table; engine.Customs explains the first four.
	NoChows, Flowers, Generic, SeveralWinners bool

	WildFlipped, WildNext bool  // a tile is flipped in every deal, and its kind or the next is wild
	Skins                 bool  // the flipped kind and the one before it are barred (皮)
	Lays                  Tiles // may be laid aside singly, as barred kinds may
	LaysWildcards         bool
	Deal                  Passing

	// What a hand is worth. Only a game scored ByRows has more than its Scorer.
	Scorer Scorer
	Match  string // ByRiichi: the rule book of its matches, unless the table names another
	// Unit is that of a total. An ItemUnit is given only for fan that each double a total of points.
	Unit, ItemUnit string
	Start          int      // points that every hand has
	Plain          int      // points of a hand to which no item adds any
	Minimum, Cap   int      // 0 is none
	MostFan        int      // where fan double a total of points; 0 is no limit
	Facts          []string // those that it asks for, besides win, self-draw and from
	Needs          []Need
	Rows           []Row // in the order shown; 64 items at most
	Usual          []int // the commonest totals, where they are points

	// Who pays. With no Tariff the discarder pays the total, or on a self-draw each opponent does.
	Tariff []Step
	Kongs  Kongs
}

// Tiles is a set of kinds, made from those of package mask.
type Tiles uint64

// Passing is how the deal moves on.
type Passing uint8

// The ways. A deal that is not kept goes to the next player.
const (
	KeptByWinOrDraw  Passing = iota
	KeptByWinOrReady         // and a draw counts as a repeat whoever deals next
	NeverKept
	TakenByWinner        // a draw keeps it
	KeptByWinOrQuietDraw // one in which nobody made a kong
)

// Scorer names the package that scores a game.
type Scorer uint8

// The scorers.
const (
	ByRows Scorer = iota // regional
	ByMCR                // for four seats only
	ByRiichi
	Unscored
)

// Option is a switch that a house may turn on. A game offers those that it
// names: whatever is With one applies only while it is on, and Unless only while it is off.
type Option string

// EachOption visits the With and the Unless of every line, even if empty.
func (g *Game) EachOption(visit func(Option)) {
	for i := range g.Needs {
		visit(g.Needs[i].With)
		visit(g.Needs[i].Unless)
	}
	for i := range g.Rows {
		visit(g.Rows[i].With)
		visit(g.Rows[i].Unless)
	}
	for i := range g.Tariff {
		visit(g.Tariff[i].With)
		visit(g.Tariff[i].Unless)
	}
}

// Items names some of those in engine/score/regional/items.go.
type Items []string

// Row gives some items a value, which is added unless the row says otherwise.
type Row struct {
	Value        int
	Items        Items
	With, Unless Option

	Times    bool  // the total is multiplied by the value
	Eased    bool  // but gains half as much once an item adds points: ×2 is then ×1.5
	Big      bool  // the value is points, where the other items are fan
	Limit    bool  // the total is the cap
	Extra    int   // points added after all doubling
	Replaces Items // of earlier rows
	First    bool  // of the items in such rows, only the first that applies counts
	Alone    bool  // it replaces every other item
	// Qualifies says that the items meet the game's [KongOrQualifies] or [FlowersOrQualifies], even at no value.
	Qualifies bool
	AsDrawn   bool // it is paid as if it were self-drawn
}

// Need is something that a game asks of a win.
type Need struct {
	That         Condition
	With, Unless Option
}

// Condition is what a [Need] asks.
type Condition uint8

// The conditions.
const (
	SelfDrawn           Condition = iota
	SelfDrawnOrRobbed             // a robbed kong will do
	NoWildcardDiscarded           // or else self-drawn
	NotOnWildcard                 // a discarded wildcard does not win even at its own face
	HasCalled
	HasPair258       // or is all triplets or a full flush
	OneWildcardOrBig // more than one wildcard needs a big item
	TwoWildcardsAtMost
	HasItem
	ItemOrDeclaredDiscard // a hand with no item wins only by self-draw, or from a player who has declared ready
	KongOrQualifies       // or else self-drawn
	FlowersOrQualifies    // items worth 3 points, or 2 on a self-draw
	HighWait              // some wait has 6 pips, and so has the winning tile, or 3 if it was drawn
	Balanced              // three suits, a terminal or honour, and a triplet or a pair of dragons
	NoBarePair            // four called sets are all triplets
)

// Kongs is what each kind of kong collects from each opponent.
type Kongs struct{ Called, Added, Concealed, Wild, Special int }

// All has the games by their numbers, with nil for a number that is free.
var All [64]*Game

// add is called once by each game's file. Inlined, it would cost 500 bytes of wasm each time.
//
//go:noinline
func add(g *Game) *Game { //nolint:unparam // a result lets a declaration call it
	if All[g.Number] != nil {
		panic(g.ID + " has the Number of " + All[g.Number].ID)
	}
	All[g.Number] = g
	return g
}

// Of returns the game with a number, or one that has nothing.
func Of[Preset ~uint8](number Preset) *Game {
	if int(number) >= len(All) || All[number] == nil {
		return &none
	}
	return All[number]
}

var none = Game{ID: "invalid", Seats: 4, Scorer: Unscored}
