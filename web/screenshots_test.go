//go:build !js

package web

import (
	"encoding/base64"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

var retake = flag.Bool("screenshots", false, "take the docs' screenshots again")

// anEvening is the ledger's record of six deals, less the players' names.
const anEvening = `v=1&evening=1&players=4&me=0&rows=6&%s&turn=5,1,1,0
rules=family
row=win&id=1&turn=0,0,0,0&winner=1&from=2&value=4&paid=0,4,-4,0
row=win&id=2&turn=1,1,0,0&winner=0&from=4&value=4&paid=12,-4,-4,-4
row=win&id=3&turn=2,2,0,0&winner=3&from=0&value=6&paid=-6,0,0,6
row=win&id=4&turn=3,3,0,0&winner=2&from=4&value=2&paid=-2,-2,6,-2
row=win&id=5&turn=4,0,1,0&winner=0&from=1&value=8&paid=8,-8,0,0
row=win&id=6&turn=5,1,1,0&winner=3&from=2&value=3&paid=0,0,-3,3`

func TestScreenshots(t *testing.T) {
	if !*retake {
		t.Skip(`"make screenshots" takes them`)
	}
	for _, readme := range []struct{ file, language, names string }{
		{"screenshot.png", "en", "name0=Me&name1=Mum&name2=Uncle&name3=Gran"},
		{"screenshot.zh.png", "zh-Hans", "name0=我&name1=妈妈&name2=舅舅&name3=外婆"},
	} {
		b, h := visit(t, "")
		b.run(`localStorage["tingpai.ledger"] = "v=1&open=1"; localStorage["tingpai.ledger.1"] = ` + quoted(fmt.Sprintf(anEvening, readme.names)))
		var screens [][]byte
		for _, s := range []scene{
			{fragment: "hand=23455m1234679p9m&wild=9m", taps: []string{"[data-wait]"}, shows: ".details .swap"},
			{fragment: "hand=1235689m19p1155z&rules=hongkong", shows: ".claims button"},
			{fragment: "hand=123m234p3455s[678m]&rules=mcr", shows: ".barred"},
			{fragment: "hand=1m&theme=dark", taps: []string{ledgerButton, "dialog .sheet-body > .buttons > :first-child"}, shows: "dialog svg:not(.icon)"},
		} {
			b.poseAsPhone()
			b.adopt(h, s.fragment+"&lang="+readme.language)
			b.until(`all(".offline.ready").length`)
			for _, selector := range s.taps {
				b.tap(selector)
			}
			screens = append(screens, b.screenWith(s.shows))
		}
		b.saveSideBySide(readme.file, screens)
	}
}

// The deal of docs/page.md.
func TestScreenshotsOfADeal(t *testing.T) {
	if !*retake {
		t.Skip(`"make screenshots" takes them`)
	}
	b, _ := visit(t, "")
	b.poseAsPhone()
	b.until(`all(".offline.ready").length`)
	var screens [][]byte
	see := func(selector string) { screens = append(screens, b.screenWith(selector)) }
	b.tapKeys("12357m456p5578s1z")
	see("[data-draw]")
	b.tapKeys("6m")
	see(`[data-discard="1z"]`)
	b.tap(`[data-tile="1z"]`)
	see(`[data-wait="6s"]`)
	b.tap(`[data-wait="9s"]`)
	see(".details")
	b.press("Self-draw")
	see(`[data-shanten="-1"]`)
	b.tap(ledgerButton)
	for _, label := range []string{"Start", "Close", "Record it", "Done"} {
		b.press(label)
	}
	see(".ledger-row")
	b.saveSideBySide("deal-play.png", screens[:3])
	b.saveSideBySide("deal-win.png", screens[3:])
}

func (b *tab) poseAsPhone() {
	b.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
}

func (b *tab) screenWith(selector string) []byte {
	b.t.Helper()
	b.until(`all(` + quoted(selector) + `).length && ` + isFinished)
	b.run(`document.activeElement.blur(); new Promise((done) => setTimeout(done, 400))`) // a touch's highlight fades
	return b.screenshot()
}

func (b *tab) saveSideBySide(file string, screens [][]byte) {
	b.t.Helper()
	markup := `<style>body { display: flex; gap: 12px; margin: 12px; background: #7d8a84 } img { border-radius: 14px }</style>`
	for _, screen := range screens {
		markup += `<img width="375" src="data:image/png;base64,` + base64.StdEncoding.EncodeToString(screen) + `">`
	}
	b.do(chromedp.Navigate("about:blank"), chromedp.EmulateViewport(int64(len(screens))*(375+12)+12, 667+2*12))
	b.run(`document.write(` + quoted(markup) + `)`)
	b.until(`Promise.all(all("img").map((image) => image.decode()))`)
	must(b.t, os.WriteFile("../docs/"+file, b.screenshot(), 0o644))
}

func (b *tab) screenshot() []byte {
	b.t.Helper()
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.t, err)
	return png
}
