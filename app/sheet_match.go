package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// matchSection is for the house rules of a game that has matches.
func (v *view) matchSection() app.UI {
	if len(v.game.Rulebooks()) < 2 {
		return nil
	}
	return section("", v.rulebooks(), textButton("button", opens(session.SheetMatch), v.Say(text.MatchRules)))
}

// rulebooks chooses one, and says in a line how its matches go.
func (v *view) rulebooks() app.UI {
	var books []app.UI
	for _, book := range v.game.Rulebooks() {
		pick := session.SetOption{Key: game.KeyMatch, Value: book.String()}
		books = append(books, choice(pick, v.Rulebook(book), book == v.game.Scoring.Match.Book).Attr("data-match", book.String()))
	}
	return el("div", "rulebooks", question(v.Option(game.KeyMatch), books), note("hint", report.DescribeMatch(v.Voice, &v.game.Scoring.Match)))
}

// matchSheet has every rule that a rule book sets.
func (v *view) matchSheet() []app.UI {
	if len(v.game.Rulebooks()) < 2 {
		return nil // another tab has changed the game
	}
	var rules, scoring []app.UI
	for _, o := range game.Options {
		switch {
		case !o.OfMatch || !v.game.InMatches(), o.Key == game.KeySecondUma && v.game.Seats() < score.Seats:
		case o.Switch:
			rules = append(rules, v.toggle(o.Key))
		case o.Key == game.KeyWinners:
			rules = append(rules, v.choose(o.Key, []alternative{{"1", v.Say(text.NearestWins)}, {"2", v.Say(text.TwoWin)}, {"3", v.Say(text.AllWin)}}))
		default:
			rules = append(rules, numberRow(session.SetOption{Key: o.Key}, v.Option(o.Key), o.Get(v.game)), note("hint", v.Say(text.MatchHints[o.Key])))
		}
	}
	for _, key := range slices.Concat(v.game.ScoringSwitches(), game.FinePoints) {
		scoring = append(scoring, v.toggle(key))
	}
	return []app.UI{
		v.rulebooks(), note("hint", v.RulebookRestsOn(v.game.Scoring.Match.Book)),
		el("div", "section match-rules", rules...), section(v.Say(text.Scoring), scoring...),
	}
}
