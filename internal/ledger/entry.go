package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// Kind is what a row records.
type Kind uint8

// The kinds. The last two set a deal up, and pay nothing.
const (
	Win Kind = iota
	Draw
	Kong
	Held  // wildcards in hand at the end of a deal
	Bite  // bonus tiles that are paid for at once
	Abort // an abortive draw
	Chombo
	Free // whatever a table does differently

	Correction // of the dealer, the round or the repeats, or of where a match begins and who sits where
	NewRules

	// Kinds is their number.
	Kinds
)

var kindKeys = [Kinds]string{"win", "draw", "kong", "held", "bite", "abort", "chombo", "free", "correction", "rules"}

// SetsUp reports whether a row of this kind holds from the start of its deal.
func (k Kind) SetsUp() bool { return k >= Correction }

func (k Kind) isResult() bool { return k == Win || k == Draw || k == Abort || k == Chombo }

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
	FieldDealer
	FieldRound
	FieldRepeats
	FieldNewMatch
	FieldSeats // each player's wind at the start of the match
	FieldDeclared
	FieldLiable
	FieldCovered // the yakuman for which the liable player answers
	FieldBound
	FieldAsDrawn
	FieldRaises
	FieldHorse
	FieldPips
	FieldDear
	FieldKongDiscard
	FieldChickens
	FieldGoldenKind // 0 for none, 1 for 1条, 2 for 8筒
	FieldGolden
	FieldFirstBamboo
	FieldBambooCaller
	FieldFirstDots
	FieldDotsCaller
	FieldFour // a bite of four tiles
	FieldDealt
	FieldHadKong
	FieldNagashi
	FieldCause

	// Fields is their number.
	Fields
)

// fieldKeys are stored, so they never change.
var fieldKeys = [Fields]string{
	"winner", "from", "value", "han", "fu", "riichi", "hits", "birds", "own-fan", "big", "extras", "all-hard", "flat", "rob-gold",
	"robbed-kong", "refund", "staked", "kong", "ready", "best", "pigs", "flipped", "next", "payers", "amount", "dealer", "round", "repeats",
	"new-match", "seats", "declared", "liable", "covered", "bound", "as-drawn", "raises", "horse", "pips", "dear", "kong-discard",
	"chickens", "golden-kind", "golden", "first-1s", "called-1s", "first-8p", "called-8p", "four", "dealt", "had-kong", "nagashi", "cause",
}

func (f Field) String() string { return fieldKeys[f] }

// ofTheDiscard are the fields that several winners on one discard have in common.
const ofTheDiscard engine.Set[Field] = 1<<FieldFrom | 1<<FieldRiichi | 1<<FieldBirds | 1<<FieldRobbedKong | 1<<FieldRefund | 1<<FieldStaked |
	1<<FieldDeclared | 1<<FieldRaises | 1<<FieldReady | 1<<FieldKongDiscard | ofChickens

// SelfDraw is the answer to FieldFrom that names no player.
const SelfDraw = MostPlayers

// Entry is the answers about one winner, or about a row that has none. It is comparable.
type Entry struct {
	Answered engine.Set[Field]
	// Answers has a number for each player, or just the first where a field has one answer.
	Answers [Fields][MostPlayers]int32

	// Hand is the calculator's record of the winning hand, if it was scored there.
	// The value follows it to any seat, until it is Overruled by a value given by hand.
	Hand      string
	Overruled bool
	Items     string // of a scored hand, as "id:count,…"
}

// Set answers a field, for a player if it has an answer for each.
func (e *Entry) Set(f Field, p Player, answer int) {
	e.Answered, e.Answers[f][p] = e.Answered.With(f), int32(answer)
}

// Unset takes a player's answer back, and with the last one the field's.
func (e *Entry) Unset(f Field, p Player) {
	e.Answers[f][p] = 0
	if e.Marked(f) == 0 {
		e.Answered = e.Answered.Without(f)
	}
}

func (e *Entry) mark(f Field, p Player, on bool) {
	if on {
		e.Set(f, p, 1)
	} else {
		e.Unset(f, p)
	}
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

func (e *Entry) sum(f Field) (sum int) {
	for _, answer := range e.Answers[f] {
		sum += int(answer)
	}
	return sum
}

// named returns the player that a field names, or nobody.
func (e *Entry) named(f Field) Players {
	if !e.Answered.Has(f) || e.Number(f) == SelfDraw {
		return 0
	}
	return engine.SetOf(e.Player(f))
}

// Fu is a riichi win's, which is 30 unless it is given.
func (e *Entry) Fu() int {
	if e.Answered.Has(FieldFu) {
		return e.Number(FieldFu)
	}
	return usualFu
}

// RowID names a row within its evening. No row has 0.
type RowID int

// Row is one thing that happened. It has no dealer, round, repeats or payments: see [Evening.Replay].
type Row struct {
	ID   RowID
	Deal game.DealID
	Kind Kind
	Entry
	Also  []Entry // further winners on the same discard
	Note  string
	Rules string // of a NewRules row; see [game.Game.Record]
	// Settled is what the row paid when its evening ended. It outranks the rules,
	// so that a tariff corrected in a later release changes no settled result.
	Settled *Points
}

// Clone returns a copy that can be changed.
func (r Row) Clone() Row {
	r.Also = slices.Clone(r.Also)
	return r
}

// Entries lists the row's own entry, and then those of further winners.
func (r *Row) Entries() []*Entry {
	entries := []*Entry{&r.Entry}
	for i := range r.Also {
		entries = append(entries, &r.Also[i])
	}
	return entries
}

// Winners returns the players who won by this row.
func (r *Row) Winners() (winners Players) {
	if r.Kind != Win {
		return 0
	}
	for _, e := range r.Entries() {
		winners |= e.named(FieldWinner)
	}
	return winners
}
