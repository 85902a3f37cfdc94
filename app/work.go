package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/wire"
)

// Long work is done by a second instance of this program, in a Web Worker.
// static/script/jobs.js runs it, or else calls the page's own jobs.

const jobFind = "find"

// jobs returns what an instance can be asked to do, by name. Each goes from bytes to bytes.
func jobs() map[string]any {
	all := map[string]any{jobFind: job(find), jobRead: job(readPhoto)}
	for name, do := range moduleJobs() {
		all[name] = job(onTexts(do))
	}
	return all
}

func find(question []byte) []byte {
	return wire.Encode(wire.Decode[report.Question](question).Find())
}

func job(do func([]byte) []byte) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any { return toScript(do(fromScript(arguments[0]))) })
}

func toScript(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

func fromScript(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// serveIfWorker does not return in the worker (static/script/background.js).
func serveIfWorker() {
	if worker := app.Window().Get("tingpaiWorker"); worker.Truthy() {
		worker.Call("serve", jobs())
		select {}
	}
}

// ask sends for what the report lacks, and withdraws any earlier question.
func (p *page) ask() {
	question := p.session.Report().Question()
	if p.session.InArticle() && p.session.Article() == session.ArticleHand {
		question = report.Question{} // a bare hand shows no scores or chances
	}
	switch question {
	case p.asked:
	case report.Question{}:
		p.host.withdraw()
	default:
		p.host.ask(jobFind, wire.Encode(&question))
	}
	p.asked = question
}

// take receives the answer to the latest question. A tap may have come since, which the report checks.
func (p *page) take(findings []byte) {
	p.session.Report().Take(p.asked, wire.Decode[report.Findings](findings))
	p.asked = report.Question{}
}
