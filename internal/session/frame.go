package session

import (
	"net/url"
	"slices"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

const (
	keyEmbed game.Key = "embed"
	keyView  game.Key = "view"
)

// Article is how much of a hand a frame shows.
type Article uint8

// The views of a frame.
const (
	NoArticle Article = iota // the whole calculator
	ArticleHand
	ArticleAnswer
	ArticleQuiz
)

var articleIDs = []string{"", "hand", "answer", "quiz"}

// frame is how the page shows itself in another site.
type frame struct {
	asked    string // the link's view, as written
	unread   error  // why the link's game could not be read in full
	handless bool
	chosen   Article // in the embed dialog
	attempt  Attempt
	quizzed  game.Game // what the attempt is at
}

func (f *frame) open(link game.Query) {
	*f = frame{asked: link[keyView], handless: !link.Has(game.KeyHand), chosen: f.chosen}
	if f.asked != "" {
		_, f.unread = link.Game()
	}
}

func (f *frame) pairs() string { return framePairs(url.QueryEscape(f.asked)) }

func framePairs(view string) string { return pair(keyEmbed, game.On) + pair(keyView, view) }

// EmbeddedFragment is that of a frame that shows this game as the player sees it.
func (s *Session) EmbeddedFragment() string {
	look := s.Settings().forLink()
	look[SettingLanguage] = s.Language().String()
	return s.Game().Link() + look.pairs() + framePairs(articleIDs[s.frame.chosen])
}

// InArticle reports whether the page is a frame that shows a hand without the calculator.
func (s *Session) InArticle() bool { return s.embedded && s.frame.asked != "" }

// Article is the view of this frame, or in the full page the one chosen for embedding.
func (s *Session) Article() Article {
	if !s.embedded {
		return s.frame.chosen
	}
	return Article(max(0, slices.Index(articleIDs, s.frame.asked)))
}

// ArticleFault says why there is nothing to show, or is "". An option that
// cannot be read counts too: the reader would get an answer that the author did not mean.
func (s *Session) ArticleFault() string {
	v, f := s.Voice(), &s.frame
	switch framed := s.InArticle(); {
	case framed && s.Article() == NoArticle:
		return v.Say(text.UnknownView, text.Printable(f.asked))
	case framed && f.unread != nil:
		return v.Say(text.BrokenLink, v.Error(f.unread))
	case framed && f.handless, s.Game().Hand.Len() == 0:
		return v.Say(text.NothingToShow)
	}
	return ""
}

// ChooseArticle picks the view that the embed dialog previews and gives code for.
type ChooseArticle struct{ Article Article }

func (a ChooseArticle) apply(s *Session) {
	if a.Article <= ArticleQuiz {
		s.frame.chosen, s.frame.attempt = a.Article, Attempt{}
	}
}
