package answer

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/picture/svg"
	"github.com/tingpai/tingpai/internal/text"
)

// Drawing is what a picture is to have, as the flags of the draw command say.
type Drawing struct {
	Waits, Reading, Inline, Labels bool
	Sprite                         svg.Sprite
}

// LabelledIn says whether tiles have labels unless asked. In a sentence they would be too small to read.
func (d *Drawing) LabelledIn(lang text.Language) bool { return !d.Inline && !lang.Han() }

// Draw returns the SVG of a hand. The error is in the analyzer's language.
func (a *Analyzer) Draw(typed string, d Drawing) (string, error) {
	if d.Inline {
		return d.inline(typed, a.voice(a.setup.Preset))
	}
	detail := picture.TilesOnly
	if d.Reading {
		detail = picture.Readings
	} else if d.Waits {
		detail = picture.Answer
	}
	r := a.Answer(typed)
	var refusal string
	switch {
	case r.Err != nil:
		refusal = r.Voice.Error(r.Err)
	case r.Game.Hand.Len() == 0:
		refusal = r.Voice.Say(text.NothingToShow)
	case detail != picture.TilesOnly:
		refusal = picture.Of(r.Report).Unanswerable()
	}
	if refusal != "" {
		return "", errors.New(refusal)
	}
	return d.Sprite.Encode(picture.Draw(r.Report, detail, d.Labels), r.Voice.Language), nil
}

func (d *Drawing) inline(typed string, v text.Voice) (string, error) {
	words, err := engine.ParseWords(typed)
	if err != nil {
		return "", errors.New(v.Error(err))
	} else if len(words) == 0 {
		return "", errors.New(v.Say(text.NothingToShow))
	}
	return d.Sprite.Encode(picture.Inline(words, v, d.Labels), v.Language), nil
}
