package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/drill"
	"github.com/tingpai/tingpai/internal/text"
)

const (
	iconTarget icon = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12v.1"
	iconLess   icon = "M7 12h10"
	iconMore   icon = "M7 12h10M12 7v10"
)

var progressTroubles = [...]*text.Phrase{drill.Refused: &text.ProgressUnsaved, drill.NewerFormat: &text.ProgressNewer}

// practiceOffer leads to the practice screen. A frame has none, since it keeps no progress.
func (v *view) practiceOffer(label text.Phrase) app.UI {
	if v.session.Embedded() {
		return nil
	}
	return button("button practise", does(session.Practise{Drill: v.session.Practice().Drill}), iconTarget.draw(), say("span", "", v.Say(label)))
}

// practiceSubject changes when the screen should scroll back to its top.
func (v *view) practiceSubject() int {
	if v.session.Practice().Round.Checked {
		return 1
	}
	return 0
}

// puzzleView draws a puzzle, whose rules and words need not be those of the game behind it.
type puzzleView struct {
	painter
	*drill.Screen
}

func (v *view) practiceScreen() (body []app.UI, foot app.UI) {
	p := v.session.Practice()
	var drills []app.UI
	for d := range practice.Drills {
		drills = append(drills, choice(session.Practise{Drill: d}, v.Say(text.DrillNames[d]), d == p.Drill))
	}
	kinds := el("div", "choices kinds", drills...)
	if p.Round.Puzzle == nil {
		why := note("problem", v.Say(text.NoPuzzles))
		if p.Drill == practice.Plan {
			why = note("", v.Say(text.NoPlanPuzzles))
		}
		return []app.UI{kinds, why, textButton("button", opens(session.SheetRules), v.Say(text.ChangeTheRules))}, nil
	}
	g := &p.Round.Game
	rules := g.Rules()
	pv := &puzzleView{painter{v.Language.At(g.Preset), rules.Wild, rules.Barred}, p}
	body = []app.UI{kinds, el("div", "felt", pv.standing(), pv.hand(), pv.table()), pv.headline()}
	if p.Round.Checked {
		body = append(body, el("div", "lessons "+pv.size(), pv.feedback()...))
	} else {
		body = append(body, el("div", "guessing", pv.keys(), note("hint", pv.guidance())))
	}
	if p.Trouble != drill.Saving {
		body = append(body, note("problem", pv.Say(*progressTroubles[p.Trouble])))
	}
	return body, pv.foot()
}

// standing shows the level, which the player may also set, and the tally.
func (v *puzzleView) standing() app.UI {
	if v.Sent {
		return say("p", "standing", v.Say(text.SentPuzzle))
	}
	track := v.Track()
	step := func(to practice.Level, i icon, label text.Phrase) app.UI {
		return with(iconButton(does(session.SetLevel{Level: to}), i, v.Say(label)), repeats, flag("aria-disabled", to > practice.TopLevel))
	}
	var tally app.UI
	if track.Played > 0 {
		tally = say("span", "tally", v.Count(text.RightSoFar, track.Right, strconv.Itoa(track.Played)))
	}
	level := track.Level()
	return el("div", "standing", step(level-1, iconLess, text.Easier), newStrip("level", func(s *strip) {
		s.leaf("b", "", v.Count(text.LevelIs, int(level)+1))
		s.leaf("progress", "", "", attribute{"aria-hidden", "true"},
			attribute{"max", strconv.Itoa(practice.StepsPerLevel)}, attribute{"value", strconv.Itoa(track.Steps - int(level)*practice.StepsPerLevel)})
	}), step(level+1, iconMore, text.Harder), tally)
}

// guess is a tile to pick. It is no strip, so that it keeps the keyboard's focus.
func (v *puzzleView) guess(a session.Guess, picked bool) app.HTMLElem {
	return with(button("guess", does(a), el("span", v.class(a.Tile))),
		attribute{"data-guess", a.Tile.String()}, named(v.name(a.Tile)), flag("aria-pressed", picked))
}

// size is the class by which a shorter hand is drawn larger.
func (v *puzzleView) size() string { return "of-" + strconv.Itoa(v.Round.Game.Hand.Len()) }

func (v *puzzleView) hand() app.UI {
	r := &v.Round
	tiles := r.Game.Hand.Concealed()
	class, hook := "puzzle "+v.size(), attribute{"data-puzzle", r.Game.Hand.String()}
	if v.Drill != practice.Discard || r.Checked {
		return newStrip(class, func(s *strip) { v.pictures(s, tiles...) }, append(picture(v.Tiles(tiles)), hook)...)
	}
	var buttons []app.UI
	for i, t := range tiles {
		nth := i - slices.Index(tiles, t)
		buttons = append(buttons, v.guess(session.Guess{Tile: t, Copy: nth}, r.Picks.Has(t) && nth == v.Copy))
	}
	return with(el("div", class+" to-tap", buttons...), hook)
}

// table names the rules, with what this deal adds to them.
func (v *puzzleView) table() app.UI {
	g := &v.Round.Game
	rules := g.Rules()
	return newStrip("puzzle-rules", func(s *strip) {
		name := v.Preset(g.Preset)
		if g.Name != "" {
			name = g.Name
		} else if g.Customised() {
			name = v.Say(text.Adjusted, name)
		}
		s.leaf("span", "", name)
		show := func(label text.Phrase, kinds engine.TileSet) {
			if kinds != 0 {
				s.open("span", "", picture(v.Say(text.MeldName, v.Say(label), v.Tiles(kinds.Slice())))...)
				s.leaf("span", "", v.Say(label))
				v.pictures(s, kinds.Slice()...)
				s.close("span")
			}
		}
		if v.Drill == practice.Plan && g.Uses(score.FactSeat) {
			show(text.PuzzleWinds, engine.SetOf(g.Seat.Tile(), g.Round.Tile()))
		}
		show(text.Flipped, g.Indicator)
		show(text.Wild, rules.Wild)
		if face := rules.WhiteFace(); face != engine.White {
			s.leaf("span", "", v.Say(text.StandsFor, v.Tile(engine.White), v.Tile(face)))
		}
		if rules.Void != engine.NoSuit {
			s.leaf("span", "", v.Say(text.VoidIn, v.Suit(rules.Void)))
		}
	})
}

// headline asks the question and then gives the verdict, in one live region.
func (v *puzzleView) headline() app.UI {
	r := &v.Round
	class, words := "", text.DrillPrompts[v.Drill]
	switch {
	case !r.Checked:
	case r.Right():
		class, words = " right", text.GuessRight
	case !r.Picked():
		words = text.GuessShown
	default:
		class, words = " wrong", text.GuessWrong
	}
	return el("h3", "asking"+class, say("span", "", v.Say(words)+" "), say("span", "figure", v.levelNews())).Attr("aria-live", "polite")
}

// levelNews says where the answer has moved the level, if it has.
func (v *puzzleView) levelNews() string {
	level := v.Track().Level()
	switch {
	case !v.Round.Checked || v.Sent || level == v.Level:
		return ""
	case level < v.Level:
		return v.Count(text.LevelDown, int(level)+1)
	}
	return v.Count(text.LevelUp, int(level)+1)
}

func (v *puzzleView) keys() app.UI {
	r := &v.Round
	if v.Drill == practice.Discard {
		return nil
	}
	if v.Drill == practice.Plan {
		return v.planChoices()
	}
	var rows []app.UI
	for suit := engine.Characters; suit <= engine.Honours; suit++ {
		var keys []app.UI
		for _, t := range (r.Choices() & suit.Tiles()).Slice() {
			given := r.Given.Has(t)
			keys = append(keys, with(v.guess(session.Guess{Tile: t}, given || r.Picks.Has(t)), flag("aria-disabled", given)))
		}
		if keys != nil {
			rows = append(rows, el("div", "", keys...))
		}
	}
	return el("div", "guesses", rows...)
}

// guidance says what counts as right.
func (v *puzzleView) guidance() string {
	r := &v.Round
	if v.Drill == practice.Plan {
		return v.Say(text.LikeliestPlan)
	}
	var aim, given, again string
	if v.Drill == practice.Discard {
		aim = v.Say(text.CountTiles)
	} else if r.Game.Hand.Len() < r.Game.Holding() {
		aim = v.Say(text.MakeSets)
	}
	if r.Given != 0 {
		given = v.Say(text.WildGiven)
	}
	if v.Again {
		again = v.Say(text.ShapeAgain)
	}
	return v.Sentences(again, aim, given, report.BeyondShape(v.Voice, &r.Game))
}

// foot keeps one button for Check and Next, which is careful so that a slow double tap does not skip the answer.
func (v *puzzleView) foot() app.UI {
	r := &v.Round
	onward := with(textButton("button primary careful", does(session.NextPuzzle{}), v.Say(text.NextPuzzle)), flag("aria-disabled", false))
	var giveUp app.UI
	if !r.Checked {
		onward = with(textButton("button primary", does(session.CheckGuess{}), v.Say(text.Check)), flag("aria-disabled", !r.Picked()))
		giveUp = textButton("button careful", does(session.CheckGuess{GivesUp: true}), v.Say(text.ShowMe))
	}
	return el("div", "sheet-foot", el("div", "buttons", iconButton(taskShare.attribute(), iconShare, v.Say(text.SendPuzzle)), onward, giveUp))
}
