package ledger

import (
	"github.com/tingpai/tingpai/engine"
)

// Kind is what a row records.
type Kind uint8

// The kinds.
const (
	Win Kind = iota
	Draw
	Kong
	Held // wildcards in hand at the end of a deal
	Free // whatever a table does differently

	// Kinds is their number.
	Kinds
)

var kindKeys = [Kinds]string{"win", "draw", "kong", "held", "free"}

// Field is a question about a row.
type Field uint8

// The fields.
const (
	FieldWinner Field = iota // or whoever collects
	FieldFrom                // a player, or SelfDraw
	FieldValue
	FieldHan
	FieldFu
	FieldRiichi
	FieldHits
	FieldBirds
	FieldOwnFan
	FieldBig
	FieldExtras
	FieldAllHard
	FieldFlat
	FieldRobGold
	FieldRobbedKong
	FieldRefund
	FieldStaked
	FieldKong
	FieldReady
	FieldBest // each ready player's best wait
	FieldPigs
	FieldFlipped
	FieldNext
	FieldPayers
	FieldAmount

	// Fields is their number.
	Fields
)

// fieldKeys are stored, so they never change.
var fieldKeys = [Fields]string{
	"winner", "from", "value", "han", "fu", "riichi", "hits", "birds", "own-fan", "big", "extras", "all-hard", "flat", "rob-gold",
	"robbed-kong", "refund", "staked", "kong", "ready", "best", "pigs", "flipped", "next", "payers", "amount",
}

func (f Field) String() string { return fieldKeys[f] }

// SelfDraw is the answer to FieldFrom that names no player.
const SelfDraw = MostPlayers

// Entry is the answers that make a row. It is comparable.
type Entry struct {
	Kind     Kind
	Answered engine.Set[Field]
	// Answers has a number for each player, or just the first where a field has one answer.
	Answers [Fields][MostPlayers]int32
	Note    string
	Items   string // of a scored hand, as "id:count,…"
}

// Set answers a field, for a player if it has an answer for each.
func (e *Entry) Set(f Field, p Player, answer int) {
	e.Answered, e.Answers[f][p] = e.Answered.With(f), int32(answer)
}

// Number is the answer to a field that has one.
func (e *Entry) Number(f Field) int { return e.Of(f, 0) }

// Of is a player's answer.
func (e *Entry) Of(f Field, p Player) int { return int(e.Answers[f][p]) }

// Player is the answer to a field that names one.
func (e *Entry) Player(f Field) Player { return Player(e.Number(f)) }

// Marked returns the players whose answer is not 0.
func (e *Entry) Marked(f Field) (players Players) {
	for p, answer := range e.Answers[f] {
		if answer != 0 {
			players = players.With(Player(p))
		}
	}
	return players
}
