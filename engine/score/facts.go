package score

import "github.com/tingpai/tingpai/engine"

// Seat is a player's wind. East deals.
type Seat uint8

// The seats, in the order of play.
const (
	East Seat = iota
	South
	West
	North

	// Seats is their number. A game may leave out North; see [engine.Preset.Seats].
	Seats = 4
)

// String returns "E", "S", "W" or "N".
func (s Seat) String() string { return "ESWN"[s%Seats : s%Seats+1] }

// Tile returns the seat's wind tile.
func (s Seat) Tile() engine.Tile { return engine.East + engine.Tile(s%Seats) }

// Counts has a number of copies for each kind.
type Counts [engine.Kinds]uint8

// Tiles lists the copies in order.
func (c *Counts) Tiles() []engine.Tile {
	var tiles []engine.Tile
	for t, count := range c {
		for range count {
			tiles = append(tiles, engine.Tile(t))
		}
	}
	return tiles
}

// Kinds returns the kinds of which there is a copy.
func (c *Counts) Kinds() engine.TileSet {
	kinds := engine.TileSet(min(c[32], 1))<<32 | engine.TileSet(min(c[33], 1))<<33
	// Eight counts at a time: flag each byte that is not zero, then gather the flags.
	const low7 = 0x7f7f7f7f7f7f7f7f
	for t := 0; t < 32; t += 8 {
		b := c[t : t+8]
		word := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
			uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
		flags := (word&low7 + low7 | word) &^ low7
		kinds |= engine.TileSet(flags*0x0002040810204081>>56) << t
	}
	return kinds
}

// Facts is what the tiles of a winning hand do not tell. Facts are believed,
// and a table ignores those that it does not use.
type Facts struct {
	Win         engine.Tile // the winning tile as itself; the hand holds it concealed
	Seat, Round Seat
	From        engine.Set[Seat] // the discarder, or empty if not known

	SelfDraw   bool
	LastTile   bool // the wall's last tile, or the discard after it
	AfterKong  bool // the replacement tile, or without SelfDraw the discard after a kong
	RobbedKong bool
	FirstTurn  bool // before the winner's first discard, with no set declared
	LastCopy   bool // 和绝张: the other three copies are in view

	Riichi, DoubleRiichi, Ippatsu bool

	Repeats, Sticks uint8    // the dealer's repeats; riichi sticks on the table
	Dora, Ura       Counts   // the indicators
	Red             [3]uint8 // red fives held in characters, dots and bamboo
	Seen            Counts   // other players' tiles in view
	Discarded       Counts   // the winner's own discards

	Floats     uint8  // wildcards just discarded in a row
	Laid       Counts // single tiles set aside
	LaidJokers uint8
	Indicator  engine.TileSet // the tile that was flipped to name the wild kind, or empty

	Declared   engine.Set[Seat] // those who have declared ready
	DealtReady bool             // the winner declared on the dealt tiles
	Treasure   Treasure
	Liable     engine.Set[Seat] // 包: who gave the tile that made the hand, or empty
}

// Treasure is a win by 宝, the kind that a player who has declared ready may look at.
type Treasure uint8

// The ways. Each is a self-draw, with the wait as the winning tile.
const (
	NoTreasure    Treasure = iota
	TreasureDrawn          // 摸宝: the treasure kind was drawn
	TreasureWait           // 冲宝: its indicator is a wait
)

// Fact names a field of [Facts], as links and flags do.
type Fact string

// The facts.
const (
	FactWin          Fact = "win"
	FactSeat         Fact = "seat"
	FactRound        Fact = "round"
	FactFrom         Fact = "from"
	FactSelfDraw     Fact = "self-draw"
	FactLastTile     Fact = "last-tile"
	FactAfterKong    Fact = "after-kong"
	FactRobbedKong   Fact = "robbed-kong"
	FactFirstTurn    Fact = "first-turn"
	FactLastCopy     Fact = "last-copy"
	FactRiichi       Fact = "riichi"
	FactDoubleRiichi Fact = "double-riichi"
	FactIppatsu      Fact = "ippatsu"
	FactRepeats      Fact = "repeats"
	FactSticks       Fact = "sticks"
	FactDora         Fact = "dora"
	FactUra          Fact = "ura"
	FactRed          Fact = "red"
	FactFloats       Fact = "floats"
	FactLaid         Fact = "laid"
	FactDeclared     Fact = "declared"
	FactDealtReady   Fact = "dealt-ready"
	FactTreasure     Fact = "treasure"
	FactLiable       Fact = "liable"
)

// What a fact may conflict with, besides another fact.
const (
	NotHeld     Fact = "not-held"     // the hand lacks that tile
	CalledSet   Fact = "called-set"   // the hand has a called set
	DeclaredSet Fact = "declared-set" // the hand has a declared set of any kind
	NoKong      Fact = "no-kong"      // the hand has no kong
	NoRiichi    Fact = "no-riichi"
	NoSelfDraw  Fact = "no-self-draw"
	NoSeat      Fact = "no-seat"  // the game has no North
	NotLaid     Fact = "not-laid" // the rule set does not lay that tile aside
)

// FactError says that a fact is impossible, and names both sides.
type FactError struct{ Fact, Conflict Fact }

// Code returns the error code, "bad-fact".
func (*FactError) Code() string { return "bad-fact" }

func (e *FactError) Error() string {
	return e.Code() + ": " + string(e.Fact) + " cannot go with " + string(e.Conflict)
}
