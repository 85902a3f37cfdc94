// Package score says what a complete hand is worth, whether it may win, and who
// pays. [Best] walks every reading of the hand, with every face of every
// wildcard and every place for the winning tile, and a [Table] judges each.
// The tables are in the packages below this one.
package score

import "github.com/tingpai/tingpai/engine"

// ItemID names a scoring item, such as "full-flush". Tables may share an id.
type ItemID string

// Item is a row of a table.
type Item struct {
	ID    ItemID
	Value int // in the table's ItemUnit
	// Open is the value in a hand with a called set; 0 if such a hand cannot have the item.
	Open int
	// Effect is what the Value does to a total.
	Effect Effect
}

// Effect is the way in which an item's value counts.
type Effect uint8

// The effects.
const (
	Adds       Effect = iota // so many of the table's ItemUnit
	AddsPoints               // so many points, in a table whose other items are fan
	Multiplies               // the total is multiplied by it
	Maxes                    // a limit hand: the total is the cap
	Allows                   // it adds nothing, and lets a hand win
)

// Earned is an item that a hand has.
type Earned struct {
	ID    ItemID
	Count int
	Value int // of each
}

// Unit is what a value counts.
type Unit string

// The units.
const (
	Fan    Unit = "fan"
	Han    Unit = "han"
	Faan   Unit = "faan"
	Tai    Unit = "tai"
	Points Unit = "points"
)

// Why is the id of the reason that a complete hand may not win.
type Why string

// The reasons.
const (
	BelowMinimum Why = "below-minimum"
	NoYaku       Why = "no-yaku"
	Furiten      Why = "furiten"

	NoChow           Why = "no-chow"
	SelfDrawOnly     Why = "self-draw-only"
	WildDiscard      Why = "wild-discard"
	NeedsCall        Why = "needs-call"
	Needs258         Why = "needs-258"
	TooManyWildcards Why = "too-many-wildcards"
	NeedsItem        Why = "needs-item"

	NeedsKong       Why = "needs-kong"
	NeedsFlowers    Why = "needs-flowers"
	LowWait         Why = "low-wait"
	LowTile         Why = "low-tile"
	NeedsThreeSuits Why = "needs-three-suits"
	NeedsTerminal   Why = "needs-terminal"
	NeedsTriplet    Why = "needs-triplet"
	BarePair        Why = "bare-pair"
)

// Value is a table's verdict on one reading.
type Value struct {
	Why   Why // empty if the hand wins
	Total int // given even if it does not
	// Short is how much a hand that is BelowMinimum lacks.
	Short int
	// Han, Fu and Limit are riichi's. Limit is an id such as "mangan", or empty.
	Han, Fu int
	Limit   string
	// Rank orders the readings that win, and those that do not; the higher is better.
	Rank int64
}

// Wins reports whether the hand may win.
func (v Value) Wins() bool { return v.Why == "" }

// Payments is what each seat gains, or if negative pays.
type Payments [Seats]int

// Info describes a table.
type Info struct {
	Unit, ItemUnit Unit   // of a total, and of an item's value
	Facts          []Fact // those that it uses, besides FactWin, FactSelfDraw and FactFrom
	Items          []Item
	// FourCopies says that the items assume four of a kind at most, so that a
	// reading with a fifth is scored only if there is no other.
	FourCopies bool
	// Minimum and Cap are those in force, in the table's Unit; 0 is none.
	Minimum, Cap int
	// Fixed says that every winning hand has the same total.
	Fixed bool
}

// Table is a way of scoring. Tables are comparable values.
type Table interface {
	// Info is shared, and must not be changed.
	Info() *Info
	// Check returns a [*FactError] if the facts are impossible for the hand,
	// which may still lack its winning tile.
	Check(h *engine.Hand, f *Facts) error
	// Judge values one reading. If items is not nil, it appends those earned.
	Judge(h *Hand, items *[]Earned) Value
	// Pay settles a win. Unless the facts are of a self-draw, they name the discarder.
	Pay(s *Score, f *Facts) Payments
}

// Score is the best reading of a complete hand, with its value.
type Score struct {
	Value
	Items []Earned
	// AtLeast says that there were too many wildcards to try every reading.
	AtLeast bool
	// Split is the reading; see [engine.Position.Reading]. The winning tile plays
	// WinFace in its part number WinPart, which is -1 if it has no parts.
	Split   engine.Split
	WinPart int
	WinFace engine.Tile
	// WildParts numbers the parts that an item needs to be wildcards, but for the winning tile.
	WildParts engine.Set[uint8]
}
