//go:build !js

package web

import (
	"testing"
	"time"
)

// timeAnswer follows a link, and gives the longest that the page's thread was held and the time until the answer was whole.
const timeAnswer = `(link) => new Promise((done) => {
	const start = performance.now();
	let last = start, longest = 0, whole;
	location.hash = link;
	const pulse = setInterval(() => {
		const now = performance.now();
		longest = Math.max(longest, now - last);
		last = now;
		if (all("[data-wait]").length && ` + isFinished + `) whole ??= now;
		if (now - whole > 200) { // by now it is painted too
			clearInterval(pulse);
			done([longest, whole - start]);
		}
	});
})`

// BenchmarkWildcardsPage compares the scores of a hand of eight wildcards with those of a
// plain one. The CPU is not slowed, since Chromium would slow the page and spare the worker.
func BenchmarkWildcardsPage(b *testing.B) {
	phone, h := newTab(b), newHost(b, realSite(b).Handler())
	var plain, wild struct{ longest, whole rounds }
	measure := func(link string) (longest, whole milliseconds) {
		phone.open(h.URL + "/#rules=hongkong&hand=159m")
		time.Sleep(2 * time.Second) // for the rehearsal and the offline copy
		times := evaluate[milliseconds](phone, "("+timeAnswer+")("+quoted(link)+")")
		return times[:1], times[1:]
	}
	for b.Loop() {
		longest, whole := measure("rules=hongkong&hand=123456789m2355p&draws=40")
		plain.longest, plain.whole = append(plain.longest, longest), append(plain.whole, whole)
		longest, whole = measure(eightWildcards)
		wild.longest, wild.whole = append(wild.longest, longest), append(wild.whole, whole)
	}
	compare(b, "longest-task", wild.longest, plain.longest, 50, 2)
	compare(b, "whole-answer", wild.whole, plain.whole, 50, 50) // a second, where a plain hand takes 20 ms
}
