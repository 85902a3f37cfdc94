// Package picture lays a hand out for an article or a chat. A picture is a list
// of marks, which package svg writes for the command and the page's script paints.
// It names cells of the sprite, and holds no art itself.
package picture

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// Subject is a report as a reader sees it, who cannot add to the hand.
type Subject struct{ *report.Report }

// Of takes a short hand as one whose other sets are laid down, not as one that is still being entered.
func Of(r *report.Report) Subject {
	if r.Unfinished() {
		whole := *r
		whole.Game.Moved = true
		r = &whole
	}
	return Subject{r}
}

// Face is a tile as it lies.
type Face struct {
	Tile            engine.Tile
	Wild, Red, Down bool
}

// Cluster is tiles that lie together, and what they are. Either may be missing.
type Cluster struct {
	Label string
	Faces []Face
}

// Cluster marks the wildcards among some tiles.
func (s Subject) Cluster(label string, tiles []engine.Tile) Cluster {
	c, wild := Cluster{Label: label}, s.Game.Rules().Wild.With(engine.Joker)
	for _, t := range tiles {
		c.Faces = append(c.Faces, Face{Tile: t, Wild: wild.Has(t)})
	}
	return c
}

// Hand returns the concealed tiles, and then each declared set.
func (s Subject) Hand() []Cluster {
	g := &s.Game
	hand := []Cluster{s.Cluster("", g.Hand.Concealed())}
	for _, m := range g.Hand.Melds() {
		set := s.Cluster(s.Voice.Meld(g.House.KindOf(m)), m.Tiles())
		if m.Kind() == engine.ConcealedKong {
			set.Faces[0].Down, set.Faces[len(set.Faces)-1].Down = true, true
		}
		hand = append(hand, set)
	}
	reds := s.redFives()
	for _, c := range hand {
		for i, f := range c.Faces {
			c.Faces[i].Red = !f.Down && reds.take(f.Tile)
		}
	}
	return hand
}

// redFives counts, for each kind, the copies that have yet to be drawn as red.
type redFives [engine.Joker + 1]uint8

func (s Subject) redFives() *redFives {
	var reds redFives
	for suit, count := range s.Game.Red {
		if s.Game.Uses(score.FactRed) {
			reds[game.Five(suit)] = count
		}
	}
	return &reds
}

func (r *redFives) take(t engine.Tile) bool {
	if r[t] == 0 {
		return false
	}
	r[t]--
	return true
}

// Givens returns the flowers and, if the hand is to be answered, all else that the answer rests on.
func (s Subject) Givens(answered bool) (givens []Cluster) {
	g, v := &s.Game, s.Voice
	add := func(label string, tiles []engine.Tile) {
		if len(tiles) > 0 {
			givens = append(givens, s.Cluster(label, tiles))
		}
	}
	say := func(label string) { givens = append(givens, Cluster{Label: label}) }
	name := func(fact score.Fact) string { return v.Option(game.Key(fact)) }
	if add(v.Say(text.Flowers), g.Hand.Bonus().Slice()); !answered {
		return givens
	}
	add(v.Say(text.Flipped), g.Indicator.Slice())
	add(v.Say(text.Wild), g.Rules().Wild.Slice())
	add(v.Say(text.LaidAside), g.LaidTiles())
	add(v.Say(text.MyDiscards), g.Discarded.Tiles())
	add(v.Say(text.Seen), g.Seen.Tiles())
	if g.House.Void != engine.NoSuit {
		say(v.Say(text.VoidIn, v.Suit(g.House.Void)))
	}
	if g.Uses(score.FactDora) {
		add(name(score.FactDora), g.Dora.Tiles())
		add(name(score.FactUra), g.Ura.Tiles())
	}
	if !s.Scores() {
		return givens
	}
	if g.Uses(score.FactRound) {
		say(v.Say(text.MeldName, name(score.FactSeat), v.Seat(g.Seat)))
		say(v.Say(text.MeldName, name(score.FactRound), v.Seat(g.Round)))
	}
	for _, o := range game.Options {
		if o.Switch && g.Uses(score.Fact(o.Key)) && o.Get(g) == game.On {
			say(v.Option(o.Key))
		}
	}
	return givens
}

// Name says in words what some clusters show.
func (s Subject) Name(clusters ...Cluster) string {
	v := s.Voice
	var parts []string
	for _, c := range clusters {
		var tiles []engine.Tile
		var names []string
		marked := false
		for _, f := range c.Faces {
			name := v.Tile(f.Tile)
			if f.Red {
				name, marked = v.Say(text.RedName, name), true
			} else if f.Wild && f.Tile != engine.Joker && c.Label != v.Say(text.Wild) {
				name, marked = v.Say(text.WildName, name), true
			}
			tiles, names = append(tiles, f.Tile), append(names, name)
		}
		name := v.Tiles(tiles)
		if marked {
			name = v.List(names)
		}
		if name != "" && c.Label != "" {
			parts = append(parts, v.Say(text.MeldName, c.Label, name))
		} else if name+c.Label != "" {
			parts = append(parts, name+c.Label)
		}
	}
	return strings.Join(parts, v.Say(text.Clauses))
}

// RulesName is the table's own name for its rules, or else the preset's.
func (s Subject) RulesName() string {
	switch g := &s.Game; {
	case g.Name != "":
		return g.Name
	case g.Customised():
		return s.Voice.Say(text.Adjusted, s.Voice.Preset(g.Preset))
	default:
		return s.Voice.Preset(g.Preset)
	}
}

// Unanswerable says why the hand has no answer, or is "".
func (s Subject) Unanswerable() string {
	switch s.Kind {
	case report.Misfit:
		return s.Voice.Error(s.Err)
	case report.Entering:
		return s.Voice.Count(text.NoAnswerFor, s.Game.Hand.Len())
	default:
		return ""
	}
}

// Wanted returns the waits of a ready hand, or the tiles that help one that is not.
func (s Subject) Wanted() []report.Draw {
	if s.Kind == report.Ready || s.Kind == report.Far {
		return s.WaitDraws()
	}
	return nil
}

// Values returns the figures that stand under a wait.
func (s Subject) Values(wait engine.Tile) []report.Line {
	if worth, scored := s.Worth(wait); scored {
		return s.Figures(worth)
	}
	return nil
}

// Summary says what a discard leaves, and its chance where chances decided.
func (s Subject) Summary(d engine.Discard) string {
	summary := s.Distance(d.Shanten) + " · " + s.Prospect(d)
	if figure, caption := s.DiscardColumn(d.Tile, false); figure != "" && s.Steered() {
		summary += " · " + figure + " " + caption
	}
	return summary
}

// Reading returns the best of a complete hand, and its winning tile.
func (s Subject) Reading() (engine.Reading, report.Place) {
	if s.Score != nil {
		return s.Score.Reading()
	}
	return s.Win.Readings[0], report.Nowhere
}

// Remarks returns the sentences that follow the answer's tiles.
func (s Subject) Remarks() (remarks []string) {
	v := s.Voice
	add := func(remark string) {
		if remark != "" {
			remarks = append(remarks, remark)
		}
	}
	if s.Kind == report.Ready && s.Scores() && !s.Pending() {
		add(v.Sentences(s.Legend(), v.Sentences(s.Refusals()...)))
	}
	if s.Kind == report.Complete {
		reading, _ := s.Reading()
		add(report.Substitutions(v, reading))
		if s.Score == nil || !s.Valued() {
			add(v.TermList(report.Terms(report.Names(reading))))
		} else {
			var items []string
			for _, item := range s.Score.Items {
				name, value := s.Earned(item)
				items = append(items, name+"\u00a0"+value)
			}
			add(v.List(items))
			add(s.Score.WhoPays(v))
		}
	}
	for _, note := range s.Notes() {
		add(note.Text)
	}
	if s.Steered() {
		add(s.ColumnBasis())
	}
	if s.Scores() && s.Valued() && s.Game.Customs().Suggested {
		add(v.Say(text.OurSuggestion))
	}
	return remarks
}
