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
		return v.ShortBy(s.amount(v), s.Short, s.Table.Info().Unit)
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

// Lines says what a wait is worth, in one line or two. Where totals are not shown, only a refusal is left.
func (r *Report) Lines(w Worth) []Line {
	return slices.DeleteFunc(w.lines(r.Voice), func(line Line) bool { return line.Wins && !r.Valued() })
}

func (w Worth) lines(v text.Voice) []Line {
	thrown, drawn := Line{w.Discard.Brief(v), w.Discard.Wins()}, Line{w.SelfDraw.Brief(v), w.SelfDraw.Wins()}
	switch {
	case !w.Wins() && (w.Discard.Why == score.SelfDrawOnly || w.Discard.Why == score.WildDiscard):
		return []Line{drawn} // a self-draw would not mend it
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
func (r *Report) Figures(w Worth) []Line {
	thrown, drawn := w.Discard.figure(), w.SelfDraw.figure()
	switch {
	case w.Wins() && !r.Valued():
		return nil
	case thrown == drawn, w.Discard.Why == score.SelfDrawOnly:
		return []Line{drawn}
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
	if !r.Valued() {
		return ""
	}
	legend := r.Voice.Say(text.ValuesIn, r.Voice.Unit(r.Game.Table().Info().Unit))
	if slices.ContainsFunc(r.worths, func(w Worth) bool { return len(r.Figures(w)) > 1 }) {
		return r.Voice.Sentences(legend, r.Voice.Say(text.Legend))
	}
	return legend
}

// Refusals lists, for each reason, the waits that cannot win on a discard: "2, 5 of Dots: no yaku."
func (r *Report) Refusals() (sentences []string) {
	var reasons []string
	waits := map[string][]engine.Tile{}
	for _, w := range r.worths {
		for _, line := range w.lines(r.Voice) {
			if !line.Wins {
				if waits[line.Text] == nil {
					reasons = append(reasons, line.Text)
				}
				waits[line.Text] = append(waits[line.Text], w.Discard.Facts.Win)
			}
		}
	}
	for _, reason := range reasons {
		which := r.Voice.Tiles(waits[reason])
		if len(waits[reason]) == len(r.Waits) {
			which = r.Voice.Say(text.EveryWait)
		}
		sentences = append(sentences, r.Voice.Say(text.WithFigure, which, reason))
	}
	return sentences
}

// ItemName names an item of the table in force.
func (r *Report) ItemName(id score.ItemID) string {
	return r.Voice.Say(text.Item(r.Game.Preset, id).Name)
}

func counted(name string, count int) string {
	if count > 1 {
		return name + " ×" + strconv.Itoa(count)
	}
	return name
}

// Earned names an item with its count, and gives its value in all.
func (r *Report) Earned(item score.Earned) (name, value string) {
	name = counted(r.ItemName(item.ID), item.Count)
	switch row, _ := r.Item(item.ID); row.Effect {
	case score.Multiplies:
		return name, "×" + strconv.Itoa(item.Value)
	case score.Maxes:
		return name, r.Voice.Say(text.LimitHand)
	case score.AddsPoints:
		return name, "+" + r.Voice.Amount(item.Count*item.Value, score.Points)
	case score.Adds, score.Allows:
	}
	return name, strconv.Itoa(item.Count * item.Value)
}

// Items lists the rows of the table in force, if there is one.
func (r *Report) Items() []score.Item {
	if table := r.Game.Table(); table != nil {
		return table.Info().Items
	}
	return nil
}

// Item finds one of them.
func (r *Report) Item(id score.ItemID) (score.Item, bool) {
	for _, item := range r.Items() {
		if item.ID == id {
			return item, true
		}
	}
	return score.Item{}, false
}

// Gain says what the best use of the wildcards adds to the plain one, or is "".
func (r *Report) Gain(s *Scored) string {
	plain := s.plainReading()
	if plain == nil {
		return ""
	}
	var gained []string
	for _, item := range s.Items {
		if !slices.Contains(plain.Items, item) {
			gained = append(gained, r.ItemName(item.ID))
		}
	}
	if v := r.Voice; gained != nil && plain.Wins() && plain.Total < s.Total {
		return v.Say(text.Gain, v.List(gained), s.amount(v), v.Amount(plain.Total, s.Table.Info().Unit))
	}
	return ""
}

// ItemValue says what a row of the table in force is worth.
func (r *Report) ItemValue(item score.Item) string {
	value := r.Voice.Amount(item.Value, r.Game.Table().Info().ItemUnit)
	switch {
	case item.Effect == score.Allows:
		return value
	case item.Value == 0:
		return r.Voice.Say(text.Off)
	case item.Effect == score.Multiplies:
		return "×" + strconv.Itoa(item.Value)
	case item.Effect == score.Maxes:
		return r.Voice.Say(text.LimitHand)
	case item.Effect == score.AddsPoints:
		return r.Voice.Amount(item.Value, score.Points)
	case item.Open == item.Value:
		return value
	case item.Open == 0:
		return r.Voice.Say(text.ClosedOnly, value)
	}
	return r.Voice.Say(text.WhenOpen, value, strconv.Itoa(item.Open))
}

// ItemExample scores the example of an item, under the plain rule set. It is nil if there is none.
func ItemExample(preset engine.Preset, id score.ItemID) *Scored {
	g, _ := game.ParseQuery("rules=" + preset.String() + "&hand=" + text.Item(preset, id).Example).Game() // the examples are tested
	return New(g, text.Voice{}).Finish().Score
}
