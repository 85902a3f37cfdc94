package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) standingsSheet() []app.UI {
	e := v.evening()
	final := e.Final()
	standings := newStrip("standings", func(s *strip) {
		for _, p := range e.Standings(final) {
			s.open("p", "")
			s.open("svg", "line-key", attribute{"viewBox", "0 0 28 6"}, attribute{"aria-hidden", "true"})
			s.leaf("polyline", "player-"+strconv.Itoa(int(p)), "", attribute{"points", "0,3 28,3"})
			s.close("svg")
			s.leaf("span", "name", e.Name(p))
			s.leaf("b", pointsClass(final[p]), e.Worth(report.Signed(final[p]), final[p]))
			s.close("p")
		}
	})
	transfers := newStrip("transfers", func(s *strip) {
		for _, sentence := range e.Transfers() {
			s.leaf("p", "", sentence)
		}
	})
	var sticks app.UI
	if e.Last().Sticks > 0 {
		sticks = note("hint", v.Say(text.SticksToLeader))
	}
	return []app.UI{standings, sticks, v.chart(e), transfers, el("div", "buttons",
		textButton("button primary", taskShareScores.attribute(), v.Say(text.ShareResult)),
		textButton("button", taskSaveCSV.attribute(), v.Say(text.SaveCSV)),
		textButton("button", does(session.EndEvening{}), v.Say(text.EndEvening)))}
}

// chart draws the running totals.
func (v *view) chart(e report.Evening) app.UI {
	const width, height = 300, 90
	lines := e.Lines()
	var low, high int
	for _, line := range lines {
		for _, total := range line.Totals {
			low, high = min(low, total), max(high, total)
		}
	}
	if low == high {
		return nil
	}
	at := func(step, points int) string {
		return strconv.Itoa(step*width/len(lines)) + "," + strconv.Itoa((high-points)*height/(high-low)) + " "
	}
	return newStrip("chart", func(s *strip) {
		s.open("svg", "", append(picture(v.Say(text.RunningTotals)), attribute{"viewBox", "-3 -3 306 96"})...)
		s.leaf("polyline", "zero", "", attribute{"points", at(0, 0) + at(len(lines), 0)})
		for p := range e.Count {
			path := at(0, 0)
			for i, line := range lines {
				path += at(i+1, line.Totals[p])
			}
			s.leaf("polyline", "player-"+strconv.Itoa(int(p)), "", attribute{"points", path})
		}
		s.close("svg")
	})
}

func (v *view) eveningsSheet() []app.UI {
	evenings, unreadable := v.session.Book().Evenings()
	var past []app.UI
	for _, evening := range evenings {
		e, final := report.Evening{Evening: evening, Voice: v.Voice}, evening.Final()
		var results []string
		for _, p := range e.Standings(final) {
			results = append(results, e.Name(p)+" "+report.Signed(final[p]))
		}
		reopen := ruleSet(session.ReopenEvening{ID: e.ID}, e.Date(), v.List(results), evening == v.session.Evening())
		past = append(past, el("div", "form", reopen, v.destroying(session.DeleteEvening{ID: e.ID}, text.Delete)))
	}
	if past == nil {
		past = append(past, note("hint", v.Say(text.NoneYet)))
	}
	if unreadable > 0 {
		past = append(past, note("why", v.Count(text.SetAside, unreadable)))
	}
	file := with(el("input", ""), attribute{"type", "file"}, attribute{"data-most", strconv.Itoa(ledger.MostBackupBytes)})
	return []app.UI{
		section(v.Say(text.Backup), note("hint", v.Say(text.BackupHint)),
			el("div", "buttons", textButton("button", taskSaveBackup.attribute(), v.Say(text.Export)), el("label", "button file", app.Text(v.Say(text.Import)), file)),
			el("div", "", note("why", v.session.Outcome)).Role("status")),
		section("", past...),
	}
}
