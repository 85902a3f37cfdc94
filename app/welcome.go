package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// example is a ready hand to try, and a few of its tiles for the button.
type example struct {
	name, hand, sample string
}

// examples suit the rules in force, so trying one never changes them.
func examples(lang text.Voice, rules engine.Rules) []example {
	gates := example{lang.Term(report.PatternTerm(engine.NineGates)), "1112345678999m", "159m"}
	orphans := example{lang.Term(report.FormTerm(engine.ThirteenOrphans)), "19m19p19s1234567z", "9p1s7z"}
	wild := example{lang.Say(text.WildcardHand), "23455m1234679p*", "4p*6p"}
	if rules.Size == engine.Seventeen {
		gates = example{lang.Term(report.PatternTerm(engine.FullFlush)), "1112233445678999m", "159m"}
		wild.hand = "23455789m1234679p*"
	}
	if characters := engine.Characters.Tiles(); rules.Deck.Tiles()&characters != characters {
		for _, e := range []*example{&gates, &wild} {
			e.hand, e.sample = strings.ReplaceAll(e.hand, "m", "s"), strings.ReplaceAll(e.sample, "m", "s")
		}
	}
	if !(rules.Forms & rules.PossibleForms()).Has(engine.ThirteenOrphans) {
		return []example{gates, wild}
	}
	return []example{gates, orphans, wild}
}

// welcome fills the answer's place while the hand is empty.
func (v *view) welcome() []app.UI {
	buttons := newStrip("examples", func(s *strip) {
		for _, e := range examples(v.Voice, v.game.House) {
			s.open("button", "example", does(session.Load{Hand: engine.MustParseHand(e.hand)}))
			s.open("span", "sample")
			v.pictures(s, engine.MustParseHand(e.sample).Concealed()...)
			s.close("span")
			s.leaf("span", "", e.name)
			s.close("button")
		}
	})
	parts := []app.UI{el("div", "invitation", note("hint", v.Say(text.TryExample)), v.practiceOffer(text.Practice)), buttons}
	if v.device.offline == offlineInsecure || v.device.offline == offlineInApp {
		parts = append(parts, note("hint", v.device.offline.sentence(v.Voice)))
	}
	if v.device.keeping == keptApart {
		parts = append(parts, note("hint", v.device.keeping.sentence(v.Voice)))
	}
	return append(parts, v.installOffer())
}

func (v *view) installOffer() app.UI {
	switch v.device.installation {
	case installByPrompt:
		return el("div", "buttons", textButton("button", taskInstall.attribute(), v.Say(text.Install)))
	case installByHand:
		return note("hint", v.Say(text.InstallOnIOS))
	}
	return nil
}

func (v *view) help() app.UI {
	return newStrip("help", func(s *strip) {
		for _, line := range text.HelpLines {
			s.leaf("b", "", v.Say(line[0]))
			s.leaf("p", "", v.Say(line[1]))
		}
	})
}
