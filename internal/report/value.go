package report

import (
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

func (s *Scored) amount(v text.Voice) string {
	amount := v.Amount(s.Total, s.Table.Info().Unit)
	if s.AtLeast {
		return v.Say(text.AtLeast, amount)
	}
	return amount
}

// Brief is the total of a hand that wins, and otherwise the reason why it does not.
func (s *Scored) Brief(v text.Voice) string {
	switch {
	case s.Wins():
		return s.amount(v)
	case s.Why == score.BelowMinimum:
		return v.Say(text.ShortBy, s.amount(v), strconv.Itoa(s.Short))
	}
	return v.Say(text.Whys[s.Why])
}

// Full is Brief with the han, the fu and the limit, where the table has them.
func (s *Scored) Full(v text.Voice) string {
	full := s.Brief(v)
	if s.Limit != "" {
		full += " · " + v.Say(text.Limits[s.Limit])
	}
	if s.Fu > 0 && s.Han > 0 {
		full += " · " + v.Count(text.HanAndFu, s.Han, strconv.Itoa(s.Fu))
	}
	return full
}

// Line is one line under a wait.
type Line struct {
	Text string
	Wins bool
}

// Lines says what a wait is worth, in one line or two.
func (w Worth) Lines(v text.Voice) []Line {
	thrown, drawn := Line{w.Discard.Brief(v), w.Discard.Wins()}, Line{w.SelfDraw.Brief(v), w.SelfDraw.Wins()}
	switch {
	case !w.Wins(), thrown == drawn:
		return []Line{thrown}
	case !drawn.Wins:
		return []Line{{v.Say(text.DiscardOnly), false}, thrown}
	case thrown.Wins, w.Discard.Why == score.Furiten:
		return []Line{thrown, {v.Say(text.BySelfDraw, strconv.Itoa(w.SelfDraw.Total)), true}}
	}
	return []Line{{v.Say(text.SelfDrawOnly), false}, drawn}
}

// Figures is Lines for a narrow column: the totals, or a cross for one that does not win.
func (w Worth) Figures() []Line {
	thrown, drawn := w.Discard.figure(), w.SelfDraw.figure()
	if thrown == drawn {
		return []Line{thrown}
	}
	return []Line{thrown, drawn}
}

func (s *Scored) figure() Line {
	switch {
	case !s.Wins():
		return Line{"✕", false}
	case s.Total < 10_000 || s.Total%100 != 0:
		return Line{strconv.Itoa(s.Total), true}
	case s.Total%1000 == 0:
		return Line{strconv.Itoa(s.Total/1000) + "k", true}
	}
	return Line{strconv.Itoa(s.Total/1000) + "." + strconv.Itoa(s.Total%1000/100) + "k", true}
}

// Legend says how to read the Figures.
func (r *Report) Legend() string {
	legend := r.Voice.Say(text.ValuesIn, r.Voice.Unit(r.Game.Table().Info().Unit))
	if slices.ContainsFunc(r.worths, func(w Worth) bool { return len(w.Figures()) > 1 }) {
		return r.Voice.Sentences(legend, r.Voice.Say(text.Legend))
	}
	return legend
}

// Refusals lists, for each reason, the waits that cannot win on a discard: "2, 5 of Dots: no yaku."
func (r *Report) Refusals() (sentences []string) {
	var reasons []string
	waits := map[string][]engine.Tile{}
	for _, w := range r.worths {
		for _, line := range w.Lines(r.Voice) {
			if !line.Wins {
				if waits[line.Text] == nil {
					reasons = append(reasons, line.Text)
				}
				waits[line.Text] = append(waits[line.Text], w.Discard.Facts.Win)
			}
		}
	}
	for _, reason := range reasons {
		sentences = append(sentences, r.Voice.Say(text.WithFigure, r.Voice.Tiles(waits[reason]), reason))
	}
	return sentences
}

// ItemName names an item of the table in force.
func (r *Report) ItemName(id score.ItemID) string {
	return r.Voice.Say(text.Item(r.Game.Preset, id).Name)
}

// Earned names an item with its count, and gives its value in all.
func (r *Report) Earned(item score.Earned) (name, value string) {
	if name = r.ItemName(item.ID); item.Count > 1 {
		name += " ×" + strconv.Itoa(item.Count)
	}
	return name, strconv.Itoa(item.Count * item.Value)
}

// ItemValue says what a row of the table in force is worth.
func (r *Report) ItemValue(item score.Item) string {
	value := r.Voice.Amount(item.Value, r.Game.Table().Info().ItemUnit)
	switch item.Open {
	case item.Value:
		return value
	case 0:
		return r.Voice.Say(text.ClosedOnly, value)
	}
	return r.Voice.Say(text.WhenOpen, value, strconv.Itoa(item.Open))
}

// ItemExample scores the example of an item, under the plain rule set. It is nil if there is none.
func ItemExample(preset engine.Preset, id score.ItemID) *Scored {
	g, _ := game.ParseQuery("rules=" + preset.String() + "&hand=" + text.Item(preset, id).Example).Game() // the examples are tested
	return New(g, text.Voice{}).Finish().Score
}
