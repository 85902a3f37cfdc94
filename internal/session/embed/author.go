package embed

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

const keyAnswer, keyExplanation game.Key = "answer", "explanation"

const mostExplanation = 1000 // characters

// Author is what a quiz's writer adds to it, as written. Either part may be empty.
type Author struct {
	Answer      string // tiles, by which the reader is marked in place of the calculator's
	Explanation string
}

// ReadAuthor takes it from a link.
func ReadAuthor(link game.Query) Author {
	return Author{strings.TrimSpace(link[keyAnswer]), strings.TrimSpace(strings.ToValidUTF8(link[keyExplanation], "\ufffd"))}
}

// Pairs are its part of a link.
func (a Author) Pairs() (pairs string) {
	if a.Answer != "" {
		pairs = "&" + string(keyAnswer) + "=" + url.QueryEscape(a.Answer)
	}
	if a.Explanation != "" {
		pairs += "&" + string(keyExplanation) + "=" + url.QueryEscape(a.Explanation)
	}
	return pairs
}

// Tiles returns those of the answer.
func (a Author) Tiles() engine.TileSet {
	tiles, _ := engine.ParseTiles(a.Answer) // Fault says what is wrong
	return engine.SetOf(tiles...)
}

// Fault says why the quiz cannot be set this way, or is "".
func (a Author) Fault(r *report.Report) string {
	switch _, err := engine.ParseTiles(a.Answer); {
	case err != nil:
		return r.Voice.Error(&game.OptionError{Key: keyAnswer, Cause: err})
	case r.Answered() && a.Tiles()&^Options(r) != 0:
		return r.Voice.Say(text.NoSuchPick, text.Printable(a.Answer))
	case utf8.RuneCountInString(a.Explanation) > mostExplanation:
		return r.Voice.Count(text.LongExplanation, mostExplanation)
	}
	return ""
}
