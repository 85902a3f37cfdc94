package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/embed"
	"github.com/tingpai/tingpai/internal/text"
)

const toastTime = 5 * time.Second

// page is the root component. It passes the browser's events to the session.
type page struct {
	app.Compo
	host    host
	session *session.Session
	device  device

	look          look
	answered      *report.Report  // what the answer showed when the page last settled
	asked         report.Question // what is being worked out elsewhere
	fetched       text.Language   // whose words were last sent for
	posted        embed.Result    // of the quiz
	reviewing     bool            // a photo
	pictureWanted bool            // it is saved once the answer is whole
	events        uint            // tells a toast's timer whether it has been overtaken
}

// OnInit runs before the first render, so the page is drawn only once at start.
func (p *page) OnInit() {
	p.host = findHost()
	p.session, p.device = p.host.start()
	p.session.Report().ScoreIfQuick()
}

func (p *page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.reflect()
	p.settle()
	p.host.listenToJobs(func(findings []byte) {
		p.take(findings)
		ctx.Dispatch(p.redraw)
	})
	p.ask()
	if !p.session.InArticle() {
		rehearse(ctx, session.New(session.Start{}), rehearsal)
		p.host.listenToPhotos(func(reading *photo.Reading) {
			p.session.Do(session.PhotoRead{Reading: reading})
			ctx.Dispatch(p.redraw)
		})
	}
	// The session changes at once, so that a quick second event meets the new state.
	p.host.listen(func(e event) {
		p.handle(e)
		p.reflect()
		p.session.Report().ScoreIfQuick()
		ctx.Dispatch(p.redraw)
	})
}

func (p *page) Render() app.UI { return newView(p.session, p.device).page() }

func (p *page) handle(e event) {
	if a := e.action(); a != nil {
		p.events++
		p.pictureWanted = false // it might be of another hand
		if preference, ok := a.(session.Prefer); ok && preference.Setting == session.SettingLanguage {
			p.fetched = text.English // a tap on a language that failed tries again
		}
		p.session.Do(a)
	} else if e.kind == eventTask {
		p.run(task(e.value))
	} else {
		p.device.note(e)
	}
}

func (p *page) run(t task) {
	v := newView(p.session, p.device)
	switch t {
	case taskShare:
		p.host.share(v.Say(text.Title), v.link())
	case taskShareRules:
		p.host.share(v.rulesName(), v.rulesLink())
	case taskShareScores:
		if p.session.ShownEvening() != nil {
			p.host.shareText(v.evening().Summary())
		}
	case taskSaveCSV:
		if p.session.ShownEvening() != nil {
			p.host.download("tingpai-"+report.Date(v.evening().ID)[:len(time.DateOnly)]+".csv", "text/csv", v.evening().CSV())
		}
	case taskSaveBackup:
		p.host.download("tingpai-backup.txt", "text/plain", p.session.Backup())
	case taskCopyEmbed:
		p.host.copyCode(v.embedCode())
	case taskSavePicture:
		p.pictureWanted = true
		p.savePicture()
	case taskInstall:
		p.host.install()
	case taskUpdate:
		p.host.update()
	case taskNotNow:
		p.device.updateOffered = false
	case taskType, taskPhoto:
	}
}

// reflect keeps the address and the document's look in step with the session.
func (p *page) reflect() {
	s := p.session
	p.host.setAddress(s.Fragment(), s.Tab(), s.Sheet != session.NoSheet || s.Asking() || s.Panel.Kind != session.NoPanel && !p.device.wide)
	if wanted := s.WantedLanguage(); !wanted.Known() && wanted != p.fetched {
		p.fetched = wanted
		p.host.fetchWords(wanted)
	}
	if reviewing := s.Sheet == session.SheetPhoto; reviewing != p.reviewing {
		if p.reviewing = reviewing; !reviewing {
			p.host.forgetPhoto()
		}
	}
	if now := lookOf(s); now != p.look {
		p.look = now
		p.host.setLook(now)
	}
}

func (p *page) redraw(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		p.settle()
		p.ask()
		p.savePicture()
	})
	if shown := p.events; p.session.Toast != "" {
		ctx.After(toastTime, func(app.Context) {
			if p.events == shown {
				p.session.Do(session.Hush{})
			}
		})
	}
}

func (p *page) savePicture() {
	if p.pictureWanted && !p.session.Report().Busy() {
		p.pictureWanted = false
		p.host.savePicture("tingpai.png", newView(p.session, p.device).snapshot())
	}
}

func (p *page) settle() {
	r := p.session.Report()
	p.host.settle(p.session.Typing(), p.session.FieldText(), r != p.answered)
	p.answered = r
	if !p.session.InArticle() {
		return
	}
	if result := p.session.QuizResult(); result != p.posted {
		if p.posted = result; result != embed.Open {
			p.host.postQuiz(result, p.session.Attempt().Picked)
		}
	}
}
