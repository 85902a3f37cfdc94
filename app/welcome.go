package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// example is a ready hand to try, and a few of its tiles for the button.
type example struct {
	name, hand, sample string
}

// examples suit the rules in force, so trying one never changes them.
func examples(lang text.Language, rules engine.Rules) []example {
	gates := example{lang.Term(text.PatternTerm(engine.NineGates)), "1112345678999m", "159m"}
	orphans := example{lang.Term(text.FormTerm(engine.ThirteenOrphans)), "19m19p19s1234567z", "9p1s7z"}
	wild := example{lang.Say(text.WildcardHand), "23455m1234679p*", "4p*6p"}
	if rules.Size == engine.Seventeen {
		gates = example{lang.Term(text.PatternTerm(engine.FullFlush)), "1112233445678999m", "159m"}
		wild.hand = "23455789m1234679p*"
	}
	if !(rules.Forms & rules.PossibleForms()).Has(engine.ThirteenOrphans) {
		return []example{gates, wild}
	}
	return []example{gates, orphans, wild}
}

// welcome fills the answer's place while the hand is empty.
func welcome(s *state, p painter) []app.UI {
	var buttons []app.UI
	for _, e := range examples(p.Lang, s.game.House) {
		sample, _ := engine.ParseTiles(e.sample) // the examples are tested
		buttons = append(buttons, button("example", doLoad.on(e.hand), el("span", "", p.pictures(sample)...), app.Text(e.name)))
	}
	parts := []app.UI{note("hint", p.Lang.Say(text.TryExample)), el("div", "examples", buttons...)}
	if s.device.offline == offlineInsecure {
		parts = append(parts, note("hint", s.device.offline.sentence(p.Lang)))
	}
	return append(parts, installOffer(s))
}

func installOffer(s *state) app.UI {
	switch s.device.installation {
	case installByPrompt:
		return textButton("button", doInstall.on(""), s.language().Say(text.Install))
	case installByHand:
		return note("hint", s.language().Say(text.InstallOnIOS))
	default:
		return nil
	}
}
