package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

var prompts = [session.ModeCount]*text.Phrase{
	session.ModeWild: &text.AskWild, session.ModeFlip: &text.AskIndicator, session.ModeMoreWild: &text.AskMoreWild,
	session.ModeChow: &text.AskRun, session.ModePung: &text.AskTriplet, session.ModeKong: &text.AskKong, session.ModeConcealedKong: &text.AskHiddenKong,
	session.ModeSeen: &text.AskSeen, session.ModeFlowers: &text.AskFlowers, session.ModeVoid: &text.AskVoid,
	session.ModeDora: &text.AskDora, session.ModeUra: &text.AskUra, session.ModeLay: &text.AskLay, session.ModeRed: &text.AskRed,
	session.ModeThrown: &text.AskThrown,
}

// toolbar chooses what the next tap on a key means. The mode's prompt then
// takes its place, so that nothing is covered.
type toolbar struct {
	app.Compo
	Voice                                      text.Voice
	Mode                                       session.Mode
	Seen                                       int
	Chows, HasWild, Flips, HasDora, HonourRuns bool
	Defends, Swaps, SpecialKongs               bool
	Threats                                    int
	BestVoid                                   engine.Suit
}

func (v *view) toolbar() app.UI {
	best := engine.NoSuit
	if v.session.Mode == session.ModeVoid {
		best = v.report.BestVoid()
	}
	return &toolbar{
		Voice: v.Voice, Mode: v.session.Mode, Seen: len(v.game.Seen.Tiles()) + len(v.game.Discarded.Tiles()),
		Chows: v.game.Customs().Chows, HasWild: v.Wild != 0, Flips: v.game.Flips, HasDora: v.game.Dora != game.Counts{}, HonourRuns: v.game.House.HonourRuns,
		Defends: v.game.Opponents() != nil, Threats: len(v.game.Threatening()), Swaps: v.report.MaySwap(), BestVoid: best,
		SpecialKongs: v.game.House.SpecialKongs,
	}
}

func enters(mode session.Mode) attribute { return does(session.Enter{Mode: mode}) }

func (t *toolbar) Render() app.UI {
	if t.Mode != session.ModeHand {
		return el("div", "tools", t.prompt()).Role("status")
	}
	v := t.Voice
	var tools []app.UI
	for kind := range engine.ConcealedKong + 1 {
		if kind != engine.CalledRun || t.Chows {
			tools = append(tools, textButton("tool", enters(session.ModeChow+session.Mode(kind)), v.Meld(kind)))
		}
	}
	tools = append(tools, countingTool(enters(session.ModeSeen), v.Say(text.Seen), t.Seen))
	if t.Defends {
		tools = append(tools, countingTool(shows(session.PanelSafety), v.Say(text.Defend), t.Threats))
	}
	if t.Swaps {
		tools = append(tools, textButton("tool swaps-three", shows(session.PanelSwap), v.Say(text.SwapThree)))
	}
	tools = append(tools, t.camera(), iconButton(taskType.attribute(), iconType, v.Say(text.TypeHand)))
	return el("div", "tools", el("div", "toolbar", tools...)).Role("status")
}

func (t *toolbar) camera() app.UI {
	return iconButton(taskPhoto.attribute(), iconCamera, t.Voice.Say(text.TakePhoto))
}

func countingTool(does attribute, label string, count int) app.UI {
	tool := textButton("tool", does, label)
	if count > 0 {
		return tool.Attr("data-count", strconv.Itoa(count))
	}
	return tool
}

// question is what the mode asks.
func (t *toolbar) question() string {
	v := t.Voice
	switch side, river := t.Mode.River(); {
	case river:
		return v.Say(text.AskRiver, v.Say(text.SideNames[side]))
	case t.Mode == session.ModeConcealedKong && t.SpecialKongs:
		return v.Say(text.AskSpecialKong)
	case t.BestVoid != engine.NoSuit:
		return v.Say(text.AskVoidBest, v.Suit(t.BestVoid))
	}
	return v.Say(*prompts[t.Mode])
}

func (t *toolbar) prompt() app.UI {
	v, leave := t.Voice, text.Cancel
	var list, choices app.UI
	switch {
	case t.Mode == session.ModeVoid:
		leave, choices = text.Later, t.suits()
	case t.Mode.NamesWild():
		choices = t.waysToNameWild()
	case t.Mode == session.ModeDora && t.HasDora:
		list = textButton("button", does(setFact(score.FactDora, game.None)), v.Say(text.ClearList))
	case t.Mode == session.ModeChow && t.HonourRuns:
		choices = t.sets(honourRuns...)
	case t.Mode == session.ModeConcealedKong && t.SpecialKongs:
		choices = t.sets(append([]string{"1m1p1s", "9m9p9s"}, honourRuns...)...)
	case t.Mode.Lasts():
		leave = text.Done
	}
	if t.Mode == session.ModeVoid { // a new deal opens it, and the hand comes first
		list = t.camera()
	}
	if t.Mode == session.ModeSeen && t.Seen > 0 {
		list = textButton("button", shows(session.PanelSeen), v.Count(text.SeenList, t.Seen))
	}
	leaves := enters(session.ModeHand)
	if _, river := t.Mode.River(); river || t.Mode == session.ModeThrown {
		leaves = does(session.ShowSafety{})
	}
	return el("section", "prompt", say("p", "", t.question()), list, textButton("button", leaves, v.Say(leave)), choices)
}

var honourRuns = []string{"123z", "124z", "134z", "234z", "567z"}

// sets offers each by itself, since its lowest tile does not name it.
func (t *toolbar) sets(notations ...string) app.UI {
	return newStrip("choices runs", func(s *strip) {
		for _, notation := range notations {
			set := engine.MustParseHand("[" + notation + "]").Melds()[0]
			tiles := set.Tiles()
			s.open("button", "choice", does(session.Call{Meld: set}), named(t.Voice.Tiles(tiles)), attribute{"data-run", notation})
			painter{}.pictures(s, tiles...)
			s.close("button")
		}
	})
}

func (t *toolbar) suits() app.UI {
	var choices []app.UI
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		class := "choice"
		if suit == t.BestVoid {
			class += " advised"
		}
		choices = append(choices, textButton(class, does(session.SetVoid{Suit: suit}), t.Voice.Suit(suit)))
	}
	if t.Swaps {
		choices = append(choices, textButton("ask", shows(session.PanelSwap), t.Voice.Say(text.SwapThree)))
	}
	return el("div", "choices", choices...)
}

func (t *toolbar) waysToNameWild() app.UI {
	v := t.Voice
	way := func(m session.Mode, label text.Phrase) app.UI {
		return choice(session.Enter{Mode: m}, v.Say(label), t.Mode == m)
	}
	choices := []app.UI{way(session.ModeWild, text.WildItself), way(session.ModeFlip, text.WildFlipped)}
	if t.HasWild {
		choices = append(choices, way(session.ModeMoreWild, text.WildAnother))
	}
	if t.Flips {
		choices = append(choices, textButton("choice", does(session.Unflip{}), v.Say(text.Unflip)))
	} else if t.HasWild {
		choices = append(choices, textButton("choice", does(session.NoWild{}), v.Say(text.WildNone)))
	}
	return el("div", "choices", choices...)
}
