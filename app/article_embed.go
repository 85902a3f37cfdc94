package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	drawing "github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) embedSheet() []app.UI {
	chosen := v.session.Article()
	var choices []app.UI
	for view, label := range text.EmbedViews {
		choices = append(choices, choice(session.ChooseArticle{Article: session.Article(view)}, v.Say(label), session.Article(view) == chosen))
	}
	// A real frame would break the documented policy, so the script copies the calculator from the page behind.
	preview := newStrip("whole", func(*strip) {}, attribute{"role", "img"}, named(v.Say(text.Title)), attribute{"data-link", v.Say(text.OpenFull)})
	if chosen != session.NoArticle {
		preview = v.article().content()
	}
	var authoring app.UI
	if author := v.session.Author(); chosen == session.ArticleQuiz {
		box := func(label text.Phrase, write session.Write, value string) app.UI {
			return el("label", "", say("span", "hint", v.Say(label)), with(el("input", "box"), fills(write, value)...))
		}
		authoring = el("div", "authoring", box(text.OwnAnswer, session.Write{}, author.Answer), box(text.OwnExplanation, session.Write{Explanation: true}, author.Explanation))
	}
	return []app.UI{el("div", "embedding",
		labelled(el("div", "choices", choices...), v.Say(text.EmbedShows)).Role("group"),
		el("div", "proof", say("h3", "", v.Say(text.EmbedPreview)), el("div", "specimen", preview), authoring, say("p", "code", v.embedCode())).Attr("tabindex", "0"),
		el("div", "buttons", textButton("button primary", taskCopyEmbed.attribute(), v.Say(text.CopyCode)), v.pictureButton()))}
}

func (v *view) pictureButton() app.UI {
	if v.game.Hand.Len() == 0 {
		return nil
	}
	return textButton("button", taskSavePicture.attribute(), v.Say(text.SavePicture))
}

// snapshot has the answer, unless the embed dialog shows a view that keeps it back.
func (v *view) snapshot() drawing.Picture {
	detail := drawing.Answer
	if shown := v.session.Article(); v.session.Sheet == session.SheetEmbed && (shown == session.ArticleHand || shown == session.ArticleQuiz) {
		detail = drawing.TilesOnly
	}
	return drawing.Draw(v.report, detail, v.session.Labelled())
}

var frameTitles = [...]*text.Phrase{session.ArticleHand: &text.ArticleHand, session.ArticleAnswer: &text.ArticleAnswer, session.ArticleQuiz: &text.ArticleQuiz}

// embedCode is the markup that shows this hand on another site.
func (v *view) embedCode() string {
	title, width, height := v.Say(text.Title), "400", 560
	if a, chosen := v.article(), v.session.Article(); chosen != session.NoArticle {
		title, width, height = v.Say(*frameTitles[chosen], a.subject.Name(a.subject.Hand()...)), "480", a.height(chosen)
	}
	return `<iframe src="` + escape(v.device.page+"#"+v.session.EmbeddedFragment()) + `" title="` + escape(title) + `" width="` + width +
		`" height="` + strconv.Itoa(height) + `" loading="lazy" style="border:0;max-width:100%"></iframe>` + "\n" + fitFrames
}

// fitFrames makes embedded pages as tall as they say that they are.
const fitFrames = `<script>addEventListener("message",e=>{if(e.data?.type=="tingpai:height")` +
	`for(const f of document.querySelectorAll("iframe"))if(f.contentWindow==e.source)f.height=e.data.height})</script>`

// The heights in 5-article.css, in a frame 480 pixels wide.
const (
	feltHeight, largeFeltHeight, tileRowHeight, givensHeight = 61, 75, 48, 37
	headingHeight, remarkHeight, buttonsHeight, sourceHeight = 38, 24, 47, 32
	optionsHeight, waitsHeight, valueHeight, readingHeight   = 57, 87, 17, 72
	tilesAcross                                              = 9
)

// height is about that of a frame as it opens, so that the article does not jump when the frame tells the real one.
func (a article) height(shown session.Article) int {
	r, height := a.subject, feltHeight
	if held := a.game.Hand.Len(); held <= mostLargeTiles {
		height = largeFeltHeight
	} else if held > engine.Fourteen.Max() {
		height += tileRowHeight
	}
	if r.Givens(shown != session.ArticleHand) != nil {
		height += givensHeight
	}
	if shown == session.ArticleHand {
		return height
	}
	height += headingHeight + sourceHeight
	rows := func(tiles int) int { return (tiles + tilesAcross - 1) / tilesAcross }
	wanted := r.Wanted()
	if shown == session.ArticleQuiz {
		if wanted != nil {
			height += remarkHeight
		}
		return height + rows(a.session.QuizOptions().Len())*optionsHeight + buttonsHeight
	}
	if r.Kind == report.Discarding || r.Kind == report.Complete {
		height += readingHeight
	} else if len(wanted) > 0 {
		height += rows(len(wanted)) * (waitsHeight + len(r.Values(wanted[0].Tile))*valueHeight)
	}
	return height + len(r.Remarks())*remarkHeight
}
