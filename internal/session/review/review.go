// Package review is the step between a photo and the hand: the tiles that were read, as the player corrects them.
package review

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/text"
)

// MostMegabytes is the limit on a picture's file. static/script/photo.js has it from the page.
const MostMegabytes = 40

// Stage is how far a picture has got. The script reports the last three by these names.
type Stage string

// The stages.
const (
	Reading    Stage = ""
	Read       Stage = "read"
	TooLarge   Stage = "too-large"
	NoPicture  Stage = "no-picture"
	NotFetched Stage = "not-fetched"
)

// Refusal says why there is nothing to review, or is "".
func (s Stage) Refusal(v text.Voice) string {
	switch s {
	case TooLarge:
		return v.Count(text.PhotoTooLarge, MostMegabytes)
	case NoPicture:
		return v.Say(text.NotAPicture)
	case NotFetched:
		return v.Say(text.NoReader)
	default:
		return ""
	}
}

// Review is never stored, since its picture is not.
type Review struct {
	Stage Stage
	Row   photo.Frame
	Slots []Slot
	// Open is the slot that is being changed, or 0. Adding says that it is a new one.
	Open   SlotID
	Adding bool

	concealed []int // the groups that the player has said are not declared
	lastID    SlotID
}

// SlotID names a slot for as long as it is there, so that a second tap on Remove takes no other.
type SlotID int

// Face is a tile, red or not.
type Face struct {
	Tile engine.Tile
	Red  bool
}

// Slot is one tile of the row.
type Slot struct {
	Face
	ID       SlotID
	Doubtful bool
	Others   []Face      // that it may be, the likeliest first
	Place    photo.Frame // zero if the player added it

	group int
}

const (
	mostSlots = 40
	// closeCall is how likely a further guess must be, against the first, for the rules to choose it.
	closeCall = 0.1
)

// New takes a reading. Where a tile cannot be, a close second guess takes its place. Either way it is doubtful.
func New(reading *photo.Reading, g *game.Game) Review {
	r := Review{Stage: Read, Row: reading.Row, Slots: make([]Slot, len(reading.Tiles)), lastID: SlotID(len(reading.Tiles))}
	left := slices.Clone(reading.Tiles)
	var used [engine.Joker]int
	deck, reds := g.House.Deck.Tiles()|g.Lays()|g.Rules().Wild, g.Uses(score.FactRed)
	for range reading.Tiles {
		i := takeSurest(left)
		read := &reading.Tiles[i]
		choice := slices.IndexFunc(read.Guesses, func(guess photo.Guess) bool {
			t := guess.Tile
			return guess.Chance >= closeCall*read.Guesses[0].Chance && (t.IsBonus() && used[t] == 0 && g.Customs().Flowers || deck.Has(t) && !t.IsBonus() && used[t] < engine.Copies)
		})
		slot := Slot{ID: SlotID(i + 1), Doubtful: read.Doubtful || choice != 0, Place: read.Place, group: read.Group}
		for _, guess := range read.Guesses {
			slot.Others = append(slot.Others, Face{guess.Tile, read.Red && reds && game.IsFive(guess.Tile)})
		}
		if slot.Face = slot.Others[max(choice, 0)]; reds && game.IsFive(slot.Tile) {
			slot.Others, slot.Doubtful = slices.Insert(slot.Others, 1, Face{slot.Tile, !slot.Red}), slot.Doubtful || read.RedDoubtful
		}
		used[slot.Tile]++
		r.Slots[i] = slot
	}
	r.doubtSurplus(used)
	return r
}

// takeSurest returns the place of the tile that has the first claim to its kind, and strikes it off.
func takeSurest(left []photo.Tile) (surest int) {
	for i, t := range left {
		if t.Guesses != nil && (left[surest].Guesses == nil || t.Guesses[0].Chance > left[surest].Guesses[0].Chance) {
			surest = i
		}
	}
	left[surest].Guesses = nil
	return surest
}

// doubtSurplus marks every copy of a kind that has too many, since any of them may be the wrong one.
func (r *Review) doubtSurplus(used [engine.Joker]int) {
	for i, slot := range r.Slots {
		if used[slot.Tile] > engine.Copies || slot.Tile.IsBonus() && used[slot.Tile] > 1 {
			r.Slots[i].Doubtful = true
		}
	}
}

// Opened returns the slot that is being changed, or nil.
func (r *Review) Opened() *Slot {
	for i := range r.Slots {
		if r.Slots[i].ID == r.Open {
			return &r.Slots[i]
		}
	}
	return nil
}

// Choosing reports whether a tile is being changed or added.
func (r *Review) Choosing() bool { return r.Adding || r.Opened() != nil }

// Choose gives the open slot its tile, or adds one to the concealed tiles.
func (r *Review) Choose(f Face) {
	if slot := r.Opened(); slot != nil {
		slot.Face, slot.Doubtful = f, false
	} else if r.Adding && len(r.Slots) < mostSlots {
		r.lastID++
		r.Slots = append(r.Slots, Slot{Face: f, ID: r.lastID, group: added})
	}
	r.Shut()
}

// Remove takes the open slot away.
func (r *Review) Remove() {
	r.Slots = slices.DeleteFunc(r.Slots, func(slot Slot) bool { return slot.ID == r.Open })
	r.Shut()
}

// Shut goes back to the row.
func (r *Review) Shut() { r.Open, r.Adding = 0, false }

// Doubts counts the tiles that are marked.
func (r *Review) Doubts() (count int) {
	for _, slot := range r.Slots {
		if slot.Doubtful {
			count++
		}
	}
	return count
}
