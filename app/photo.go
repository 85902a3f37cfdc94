package app

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/review"
	"github.com/tingpai/tingpai/internal/text"
)

// photoScreen shows a picture's progress, why it was refused, or its tiles to be checked.
func (v *view) photoScreen() (body []app.UI, foot app.UI) {
	r := &v.session.Review
	again := func(class string) app.UI { return textButton(class, taskPhoto.attribute(), v.Say(text.OtherPhoto)) }
	if r.Stage == review.Reading {
		// A strip, so that no later element takes over what the script sets on the bar.
		return []app.UI{newStrip("reading-photo", func(s *strip) {
			s.leaf("p", "", v.Say(text.ReadingPhoto))
			s.leaf("progress", "", "", named(v.Say(text.ArticleLoads)))
		}, attribute{"role", "status"})}, sheetFoot(nil, textButton("button", opens(session.NoSheet), v.Say(text.Cancel)))
	}
	if refusal := r.Stage.Refusal(v.Voice); refusal != "" {
		return []app.UI{say("p", "problem", refusal).Role("alert"), note("hint", v.Say(text.Unchanged))}, sheetFoot(nil, again("button primary"))
	}
	reviewing := func(parts ...app.UI) []app.UI {
		return []app.UI{el("div", "review", parts...).Attr("data-review", "1")}
	}
	switch {
	case r.Choosing():
		return reviewing(v.slotChoices(r)...), v.slotFoot(r)
	case r.Row == photo.Frame{}:
		return reviewing(say("p", "problem", v.Say(text.NoRow)).Role("alert"), note("", v.Say(text.PhotoAdvice))), sheetFoot(nil, again("button primary"))
	}
	_, err := r.Game(*v.game)
	status := note("hint", v.slotCount(r))
	if err != nil {
		status = note("why", v.slotCount(r)+" · "+v.refusalOf(err))
	}
	use := with(textButton("button primary careful", does(session.UsePhoto{}), v.Say(text.UseThese)), flag("aria-disabled", err != nil || len(r.Slots) == 0))
	return reviewing(v.slots(r)...), sheetFoot([]app.UI{status}, again("button"), use)
}

func (v *view) slotCount(r *review.Review) string {
	tiles := len(slices.DeleteFunc(slices.Clone(r.Slots), func(s review.Slot) bool { return s.Tile.IsBonus() }))
	if flowers := len(r.Slots) - tiles; flowers > 0 {
		return v.Count(text.TileCount, tiles) + " · " + v.Say(text.MeldName, v.Say(text.Flowers), strconv.Itoa(flowers))
	}
	return v.Count(text.TileCount, tiles)
}

// refusalOf leaves out the place in the notation, which the player never saw.
func (v *view) refusalOf(err error) string {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		refusal.Column = 0
	}
	return v.Error(err)
}

// cutOut writes a canvas, on which the script paints a part of the picture.
func cutOut(s *strip, class string, f photo.Frame, attributes ...attribute) {
	numbers := ""
	for _, p := range []photo.Point{f.Centre, f.Across, f.Down} {
		numbers += strconv.Itoa(int(p.X)) + " " + strconv.Itoa(int(p.Y)) + " "
	}
	s.leaf("canvas", class, "", append(attributes, attribute{"data-frame", numbers})...)
}

func (v *view) faceClass(f review.Face) string {
	if f.Red {
		return v.class(f.Tile) + " red"
	}
	return v.class(f.Tile)
}

func (v *view) faceName(f review.Face) string {
	if f.Red {
		return v.Say(text.RedName, v.name(f.Tile))
	}
	return v.name(f.Tile)
}

// slots has the photo's row, and under it each tile beneath its own piece of the picture.
func (v *view) slots(r *review.Review) []app.UI {
	offers, advice := r.Offers(v.game), v.Say(text.CheckPhoto)
	if r.Doubts() > 0 {
		advice = v.Count(text.CheckDoubts, r.Doubts())
	}
	parts := []app.UI{
		newStrip("", func(s *strip) { cutOut(s, "photo-row", r.Row, picture(v.Say(text.TheRow))...) }),
		note("hint", advice),
		newStrip("slots", func(s *strip) {
			for _, slot := range r.Slots {
				class, name := "slot", v.faceName(slot.Face)
				if slot.IsDeclared(offers) {
					class += " in-set"
				}
				if slot.Doubtful {
					class, name = class+" doubtful", v.Say(text.DoubtfulName, name)
				}
				s.open("button", class, does(session.OpenSlot{ID: slot.ID}), named(name), attribute{"data-tile", slot.Tile.String()})
				cutOut(s, "", slot.Place)
				s.leaf("span", v.faceClass(slot.Face), "")
				s.close("button")
			}
			s.leaf("button", "slot add", "+", does(session.OpenSlot{}), named(v.Say(text.AddTile)))
		}),
	}
	for _, offer := range offers {
		var tiles []engine.Tile
		for _, set := range offer.Sets {
			tiles = append(tiles, set.Tiles()...)
		}
		sets := newStrip("offered", func(s *strip) { v.pictures(s, tiles...) }, picture(v.Tiles(tiles))...)
		turn := button("switch", does(session.DeclareGroup{Group: offer.Group, On: !offer.Declared}), app.Text(v.Say(text.LaidDown)), sets)
		parts = append(parts, with(turn.Role("switch"), flag("aria-checked", offer.Declared)))
	}
	return parts
}

// slotChoices has the next guesses for the open tile, and then every tile.
func (v *view) slotChoices(r *review.Review) []app.UI {
	option := func(s *strip, f review.Face, chosen bool) {
		s.open("button", "guess", does(session.ChooseFace{Face: f}), named(v.faceName(f)), flag("aria-pressed", chosen))
		s.leaf("span", v.faceClass(f), "")
		s.close("button")
	}
	slot, faces, head := r.Opened(), v.everyFace(), note("", v.Say(text.TapToAdd))
	if slot != nil {
		head = newStrip("second-look", func(s *strip) {
			cutOut(s, "", slot.Place)
			s.leaf("p", "hint", v.Say(text.MaybeThese))
			s.open("div", "")
			for _, f := range slot.Others {
				if f != slot.Face && slices.Contains(slices.Concat(faces...), f) {
					option(s, f, false)
				}
			}
			s.close("div")
		})
	}
	return []app.UI{head, newStrip("guesses", func(s *strip) {
		for _, row := range faces {
			s.open("div", "")
			for _, f := range row {
				option(s, f, slot != nil && f == slot.Face)
			}
			s.close("div")
		}
	})}
}

// everyFace has a row for each suit of the game.
func (v *view) everyFace() (rows [][]review.Face) {
	tiles := v.game.House.Deck.Tiles() | v.game.Lays() | engine.Flowers.Tiles()
	if v.game.House.Animals {
		tiles |= engine.Animals.Tiles()
	}
	var last []review.Face
	for _, suit := range []engine.Suit{engine.Characters, engine.Dots, engine.Bamboo, engine.Honours, engine.Flowers, engine.Animals} {
		var row []review.Face
		for t := range (tiles & suit.Tiles()).All() {
			if row = append(row, review.Face{Tile: t}); game.IsFive(t) && v.game.Uses(score.FactRed) {
				last = append(last, review.Face{Tile: t, Red: true})
			}
		}
		if suit == engine.Honours {
			row = append(row, review.Face{Tile: engine.Joker})
		}
		rows = append(rows, row)
	}
	return slices.DeleteFunc(append(rows, last), func(row []review.Face) bool { return row == nil })
}

func (v *view) slotFoot(r *review.Review) app.UI {
	slot := r.Opened()
	if slot == nil {
		return sheetFoot(nil, textButton("button", does(session.Cancel{}), v.Say(text.Cancel)))
	}
	return sheetFoot(nil,
		textButton("button danger", does(session.RemoveSlot{}), v.Say(text.RemoveRow)),
		button("button primary keeps", does(session.ChooseFace{Face: slot.Face}), el("span", v.faceClass(slot.Face)), app.Text(v.Say(text.ItIsRight))))
}
