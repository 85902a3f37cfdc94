// Package answer turns a hand's text into a finished report, and that into the
// JSON of docs/command.md. It links neither encoding/json nor fmt, so that a
// WebAssembly build can use it too.
package answer

import (
	"maps"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// Answer is what there is to say about one hand. If the hand is refused, the report has only the reason.
type Answer struct {
	*report.Report
	Read bool // the hand is known, even if it is refused
	// Aim is the way to the item that the options name, if they do and the hand is whole.
	Aim  *advice.Distance
	Line int // in the input, from 1; 0 if the hand came alone
}

// Refusal is the answer to a hand that could not be read.
func Refusal(err error, voice text.Voice) Answer {
	return Answer{Report: &report.Report{Voice: voice, Err: err}}
}

// Analyzer answers hands under one set of options.
type Analyzer struct {
	options game.Query
	setup   game.Game // what the options say
	voice   func(engine.Preset) text.Voice
}

// NewAnalyzer takes the keys of a link as options. The error is that of [game.Query.Game].
func NewAnalyzer(options game.Query, voice func(engine.Preset) text.Voice) (*Analyzer, error) {
	setup, err := options.Game()
	if err != nil {
		return nil, err
	}
	return &Analyzer{options, setup, voice}, nil
}

// Plainly is the voice for programs, which get the same words under every rule set.
func Plainly(lang text.Language) func(engine.Preset) text.Voice {
	return lang.Plainly
}

// Answer analyses a hand, or a link to one. A link brings its own rules, except where the options differ.
func (a *Analyzer) Answer(typed string) Answer {
	entry, err := engine.ParseEntry(typed)
	g, read := a.setup, err == nil
	g.Enter(g.ReadRiichiMark(entry))
	if read && strings.Contains(typed, "#") {
		if link := game.ParseLink(typed); link.Has(game.KeyHand) {
			maps.Copy(link, a.options)
			g, err = link.Game()
		}
	}
	r := &report.Report{Game: g, Voice: a.voice(g.Preset), Err: err}
	if err == nil {
		r = report.New(g, r.Voice)
		if g.Draws.Set {
			r.Weigh()
		}
		r.Finish()
	}
	if read && game.Is(r.Err, engine.NotASet) {
		// Only the rules can refuse a run of honours, and only the text knows where it is.
		_, r.Err = g.House.ParseEntry(typed)
		read = false
	}
	return Answer{Report: r, Read: read, Aim: aimOf(r)}
}

func aimOf(r *report.Report) *advice.Distance {
	if r.Err != nil || r.Game.PinnedAim() == "" {
		return nil
	}
	distance, err := advice.Toward(r.Game.Situation())
	if err != nil { // the hand is not whole
		return nil
	}
	return &distance
}
