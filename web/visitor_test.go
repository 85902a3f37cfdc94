//go:build browsers && linux

package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// visitor uses the page through a driver, with the pointer and the keyboard.
type visitor struct {
	send driver
	t    *testing.T
}

func (v visitor) must(c driverCommand, parameters jsonObject) json.RawMessage {
	v.t.Helper()
	result, err := v.send(c, parameters)
	if err != nil {
		v.t.Fatalf("%s %v: %v", c.marionette, parameters, err)
	}
	return result
}

// visitorScript evaluates an expression as a string, in the next frame.
const visitorScript = `
	const done = arguments[0], root = document.documentElement;
	const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length && getComputedStyle(e).visibility == "visible");
	const values = (name, within = "") => shown(within + " [" + name + "]").map((e) => e.getAttribute(name));
	new Promise(requestAnimationFrame).then(() => %s).then((value) => done({value: String(value)}), (error) => done({thrown: String(error)}));`

// read waits until an expression has a value that is accepted.
func (v visitor) read(expression, wanted string, accept func(string) bool) {
	v.t.Helper()
	var result struct{ Value, Thrown string }
	retryUntilNil(v.t, func() error {
		result.Value, result.Thrown = "", ""
		reply, err := v.send(driverScript, jsonObject{"script": fmt.Sprintf(visitorScript, expression), "args": []string{}})
		if err == nil {
			err = json.Unmarshal(reply, &result)
		}
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", expression, err)
		case result.Thrown != "":
			return fmt.Errorf("%s: %s", expression, result.Thrown)
		case !accept(result.Value):
			return fmt.Errorf("%s is %q, want %s", expression, result.Value, wanted)
		}
		return nil
	})
}

func (v visitor) scan(expression string, into ...any) {
	v.t.Helper()
	v.read(expression, fmt.Sprint(len(into), " values"), func(got string) bool {
		_, err := fmt.Sscan(strings.ReplaceAll(got, ",", " "), into...)
		return err == nil
	})
}

func (v visitor) expect(expression, want string) {
	v.t.Helper()
	v.read(expression, want, func(got string) bool { return got == want })
}

func (v visitor) sees(selector string) {
	v.t.Helper()
	v.expect(fmt.Sprintf("shown(%q).length > 0", selector), "true")
}

func (v visitor) says(selector, part string) {
	v.t.Helper()
	v.read(fmt.Sprintf("shown(%q).map((e) => e.innerText)", selector), part, func(got string) bool { return strings.Contains(got, part) })
}

// holds takes tiles as the hooks name them, with spaces between.
func (v visitor) holds(tiles string) {
	v.t.Helper()
	v.expect(`values("data-tile", "[data-hand]").join(" ")`, tiles)
}

func (v visitor) waitsFor(tiles string) {
	v.t.Helper()
	v.expect(`values("data-wait").sort().join(" ")`, tiles)
}

func (v visitor) load(address string) {
	v.t.Helper()
	v.must(driverNavigate, jsonObject{"url": "about:blank"}) // or a new fragment alone would load nothing
	v.must(driverNavigate, jsonObject{"url": address})
}

func (v visitor) open(address string) {
	v.t.Helper()
	v.load(address)
	v.sees("html[data-ready]")
}

// reload avoids the driver's command, which in Firefox bypasses the service worker.
func (v visitor) reload() {
	v.t.Helper()
	v.expect("(setTimeout(() => location.reload()), window.beforeReload = true)", "true")
	v.expect("window.beforeReload", "undefined")
	v.sees("html[data-ready]")
}

// resize gives the page, rather than the window, a size.
func (v visitor) resize(width, height int) {
	v.t.Helper()
	var borders image.Point
	v.scan("[outerWidth - innerWidth, outerHeight - innerHeight]", &borders.X, &borders.Y)
	v.must(driverResize, jsonObject{"width": width + borders.X, "height": height + borders.Y})
	v.expect("[innerWidth, innerHeight]", fmt.Sprintf("%d,%d", width, height))
}

// visitorAim is the middle of an element, once that is at rest and uncovered,
// and a click there would not count as the second half of a double tap.
const visitorAim = `(async (element) => {
	element.scrollIntoView({block: "nearest"});
	const middle = (box = element.getBoundingClientRect()) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	const [x, y] = middle(), last = window.lastPress;
	await new Promise(requestAnimationFrame);
	if (String(middle()) != String([x, y])) return "moving";
	if (!element.contains(document.elementFromPoint(x, y))) return "covered";
	if (last && Math.hypot(last.x - x, last.y - y) < 30 && performance.now() - last.time < 1000) return "too soon";
	addEventListener("pointerup", () => window.lastPress = {x, y, time: performance.now()}, {capture: true, once: true});
	return [x, y];
})(%s)`

func (v visitor) clickOn(element string) {
	v.t.Helper()
	var at image.Point
	v.scan(fmt.Sprintf(visitorAim, element), &at.X, &at.Y)
	v.must(driverActions, jsonObject{"actions": []jsonObject{{"type": "pointer", "id": "mouse", "actions": []jsonObject{
		{"type": "pointerMove", "x": at.X, "y": at.Y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}})
}

func (v visitor) click(selector string) {
	v.t.Helper()
	v.clickOn(fmt.Sprintf("shown(%q)[0]", selector))
}

// press clicks the button that has the given text or name.
func (v visitor) press(label string) {
	v.t.Helper()
	v.clickOn(fmt.Sprintf(`shown(shown("dialog[open]").length ? "dialog button" : "button")
		.find((e) => [e.innerText.trim(), e.getAttribute("aria-label")].includes(%q))`, label))
}

// The keys as WebDriver encodes them.
const driverBackspace, driverEnter = "\ue003", "\ue007"

func (v visitor) typeKeys(keys string) {
	v.t.Helper()
	var strokes []jsonObject
	for _, key := range keys {
		strokes = append(strokes, jsonObject{"type": "keyDown", "value": string(key)}, jsonObject{"type": "keyUp", "value": string(key)})
	}
	v.must(driverActions, jsonObject{"actions": []jsonObject{{"type": "key", "id": "keyboard", "actions": strokes}}})
}

func (v visitor) screenshot() (file []byte, err error) {
	reply, err := v.send(driverScreenshot, jsonObject{"full": false})
	if err == nil {
		err = json.Unmarshal(reply, &file)
	}
	return file, err
}

// keepScreenshot leaves a picture among the test's artifacts.
func (v visitor) keepScreenshot(name string) {
	file, err := v.screenshot()
	if err == nil {
		err = os.WriteFile(filepath.Join(v.t.ArtifactDir(), name+".png"), file, 0o644)
	}
	if err != nil {
		v.t.Errorf("no screenshot of %s: %v", name, err)
	}
}

// seesRedOnIvory waits for a tile of Characters to be painted.
func (v visitor) seesRedOnIvory(selector string) {
	v.t.Helper()
	var box image.Rectangle
	v.scan(fmt.Sprintf(`["left", "top", "right", "bottom"].map((side) => Math.round(shown(%q)[0].getBoundingClientRect()[side] * devicePixelRatio))`, selector),
		&box.Min.X, &box.Min.Y, &box.Max.X, &box.Max.Y)
	retryUntilNil(v.t, func() error {
		file, err := v.screenshot()
		must(v.t, err)
		screen, err := png.Decode(bytes.NewReader(file))
		must(v.t, err)
		area, ivory, red := box.Dx()*box.Dy(), 0, 0
		for i := range area {
			if r, g, _, _ := screen.At(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()).RGBA(); r > 0xe000 && g > 0xe000 {
				ivory++
			} else if r > 0xa000 && g < 0x7000 {
				red++
			}
		}
		if ivory <= area/4 || red <= area/100 {
			return fmt.Errorf("%s has %d ivory and %d red pixels of %d", selector, ivory, red, area)
		}
		return nil
	})
}

// fits checks that neither the page nor anything in it scrolls sideways.
func (v visitor) fits() {
	v.t.Helper()
	v.expect(`shown("html, body *")
		.filter((e) => e.scrollWidth > e.clientWidth + 1 && (e == root || /auto|scroll/.test(getComputedStyle(e).overflowX)))
		.map((e) => e.tagName + "." + e.className)`, "")
}
