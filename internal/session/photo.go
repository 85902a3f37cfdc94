package session

import (
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/session/review"
)

// BeginPhoto opens the review, for a picture that is being read or has been refused.
type BeginPhoto struct{ Stage review.Stage }

func (a BeginPhoto) apply(s *Session) {
	if s.Sheet == SheetPhoto && s.Review.Stage == review.Read && (a.Stage == review.TooLarge || a.Stage == review.NoPicture) {
		s.Toast = a.Stage.Refusal(s.Voice()) // a wrong file costs no corrections
		return
	}
	Open{SheetPhoto}.apply(s)
	s.Review = review.Review{Stage: a.Stage}
}

// PhotoRead brings what was read. It is dropped if the player has left the review.
type PhotoRead struct{ Reading *photo.Reading }

func (a PhotoRead) apply(s *Session) {
	if s.Sheet == SheetPhoto {
		s.Review = review.New(a.Reading, s.Game())
	}
}

// OpenSlot begins to change a tile of the review, or with 0 to add one.
type OpenSlot struct{ ID review.SlotID }

func (a OpenSlot) apply(s *Session) { s.Review.Open, s.Review.Adding = a.ID, a.ID == 0 }

// ChooseFace ends that with a tile.
type ChooseFace struct{ review.Face }

func (a ChooseFace) apply(s *Session) { s.Review.Choose(a.Face) }

// RemoveSlot ends it by taking the tile away.
type RemoveSlot struct{}

func (RemoveSlot) apply(s *Session) { s.Review.Remove() }

// DeclareGroup says whether tiles that lie apart in the photo are declared sets.
type DeclareGroup struct {
	Group int
	On    bool
}

func (a DeclareGroup) apply(s *Session) { s.Review.Declare(a.Group, a.On) }

// UsePhoto makes the review's tiles the hand, as one step of Undo. The review says why, if they cannot be.
type UsePhoto struct{}

func (UsePhoto) apply(s *Session) {
	g, err := s.Review.Game(*s.Game())
	if s.Sheet == SheetPhoto && len(s.Review.Slots) > 0 && err == nil {
		s.edit(func(next *game.Game) { *next = g })
		if s.Sheet, s.Panel = NoSheet, (Panel{}); s.Asking() { // what a new deal asks is still to be answered
			s.Mode = ModeHand
		}
	}
}
