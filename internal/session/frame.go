package session

import (
	"cmp"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/embed"
)

const keyEmbed = embed.Key

// Article is how much of a hand a frame shows.
type Article = embed.View

// The views of a frame.
const (
	NoArticle     = embed.Calculator
	ArticleHand   = embed.Hand
	ArticleAnswer = embed.Answer
	ArticleQuiz   = embed.Quiz
)

// frame is how the page shows itself in another site, or previews that.
type frame struct {
	linked  embed.Frame
	chosen  Article      // in the embed dialog
	author  embed.Author // of the link, or of the embed dialog
	attempt Attempt
	quizzed game.Game // what the attempt is at
}

func (f *frame) open(link game.Query) {
	*f = frame{linked: embed.Read(link), chosen: f.chosen, author: embed.ReadAuthor(link)}
}

func (f *frame) pairs() string { return f.linked.Pairs() + f.author.Pairs() }

// EmbeddedFragment is that of a frame that shows this game as the player sees it.
func (s *Session) EmbeddedFragment() string {
	look := s.Settings().forLink()
	look[SettingLanguage] = s.Language().String()
	return s.Game().Link() + look.pairs() + s.frame.chosen.Pairs() + s.Author().Pairs()
}

// InArticle reports whether the page is a frame that shows a hand without the calculator.
func (s *Session) InArticle() bool { return s.embedded && s.frame.linked.IsArticle() }

// Article is the view of this frame, or in the full page the one chosen for embedding.
func (s *Session) Article() Article {
	if !s.embedded {
		return s.frame.chosen
	}
	return s.frame.linked.View()
}

// ArticleFault says why there is nothing to show, or is "".
func (s *Session) ArticleFault() string {
	var linked embed.Frame
	if s.embedded {
		linked = s.frame.linked
	}
	return cmp.Or(linked.Fault(s.Voice(), s.Game()), s.Author().Fault(s.Report()))
}

// ChooseArticle picks the view that the embed dialog previews and gives code for.
type ChooseArticle struct{ Article Article }

func (a ChooseArticle) apply(s *Session) {
	if a.Article <= ArticleQuiz {
		s.frame.chosen, s.frame.attempt = a.Article, Attempt{}
	}
}
