//go:build !js

package web

import (
	"encoding/json"
	"fmt"

	"github.com/chromedp/chromedp"
)

type point struct{ X, Y float64 }

// target is where to touch an element, and how the page stands.
type target struct {
	point
	Covered bool
	Clicks  string
}

// clickMark changes with every click. A tap may reload the page, so the document is part of it.
const clickMark = `performance.timeOrigin + "/" + window.clicks`

// isSingle is true if a tap at X and Y would not be the second half of a double tap.
const isSingle = `(!window.lastClick || Math.hypot(lastClick.clientX - X, lastClick.clientY - Y) > 26 ||
	performance.now() - lastClick.timeStamp > (document.elementFromPoint(X, Y)?.closest(".danger, .careful") ? 920 : 420))`

// locate waits for an element and for a condition on it, and makes sure that nothing covers it.
func (b *tab) locate(element, condition string) (found target) {
	b.t.Helper()
	b.await(`((element) => {
		if (!element) return "missing";
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		const Covered = !element.contains(document.elementFromPoint(X, Y));
		return (`+condition+`) && JSON.stringify({X, Y, Covered, Clicks: `+clickMark+`});
	})(`+element+`)`, "a place to tap", func(got string) bool { return json.Unmarshal([]byte(got), &found) == nil })
	if found.Covered {
		b.t.Fatalf("%s is covered", element)
	}
	return found
}

// aim finds where to touch an element.
func (b *tab) aim(element string) point {
	b.t.Helper()
	return b.locate(element, "true").point
}

// touch taps an element with a finger and lets the page draw. It waits out the
// guard against double taps, except on a control that takes them.
func (b *tab) touch(element string) {
	b.t.Helper()
	at := b.locate(element, `element.closest("[data-repeats]") === (window.lastRepeater ?? false) || `+isSingle)
	b.do(chromedp.TapXY(at.X, at.Y))
	b.until(clickMark + " != " + quoted(at.Clicks))
}

// untilSingle waits until a tap at a point would not be the second half of a double tap.
func (b *tab) untilSingle(at point) {
	b.t.Helper()
	b.until(fmt.Sprintf("((X, Y) => %s)(%f, %f)", isSingle, at.X, at.Y))
}

func (b *tab) tap(selector string) {
	b.t.Helper()
	b.touch("all(" + quoted(selector) + ")[0]")
}

// press taps the visible button that has the given text or name.
func (b *tab) press(label string) {
	b.t.Helper()
	b.touch(`all(all("dialog[open]").length ? "dialog button" : "button")
		.find((e) => e.checkVisibility({visibilityProperty: true}) && [e.innerText.trim(), e.ariaLabel].includes(` + quoted(label) + `))`)
}

func (b *tab) tapKeys(notation string) {
	b.t.Helper()
	for _, id := range tilesOf(b.t, notation) {
		b.tap(`[data-key="` + id + `"]`)
	}
}

func (b *tab) chooseRules(id string) {
	b.t.Helper()
	b.tap(".rules-button")
	b.tap(`[data-preset="` + id + `"]`)
}
