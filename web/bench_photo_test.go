//go:build !js

package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
)

const timeAReading = `new Promise((done) => {
	const start = performance.now();
	new MutationObserver(() => all("[data-review] [data-tile]").length && done(performance.now() - start)).observe(document.body, {subtree: true, childList: true});
	` + giveToInput + `})`

// BenchmarkPhoto compares the reading of a 12-megapixel photo with the page's cold start on the same
// cheap phone. Chromium does not slow a worker, so the reading is timed at full speed and multiplied.
func BenchmarkPhoto(b *testing.B) {
	const slowing = 4
	file, site := handOnTable(b, 4000, 3000, 3), realSite(b).Handler()
	var starts, readings rounds
	for b.Loop() {
		phone := cheapPhone(b)
		time.Sleep(time.Second)
		phone.begin(newHost(b, site).URL)
		time.Sleep(startTime)
		phone.says(".offline", "Works offline")
		starts = append(starts, milliseconds{evaluate[float64](phone, "readyAt")})
		command(phone, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
		phone.givePhoto(file) // the first reading downloads the reader
		phone.reviews(photographed)
		phone.press("Close")
		phone.hold(file)
		readings = append(readings, milliseconds{slowing * evaluate[float64](phone, timeAReading)})
		phone.close()
	}
	compare(b, "photo", readings, starts, 50, 1)
}

// browserMegabytes adds up the private memory of a process's descendants. It needs Linux.
func browserMegabytes(process int) (total float64) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", process))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			id, _ := strconv.Atoi(child)
			var size, resident, shared float64
			statm, _ := os.ReadFile("/proc/" + child + "/statm")
			_, _ = fmt.Sscan(string(statm), &size, &resident, &shared) // a process that has gone has none
			total += (resident-shared)*float64(os.Getpagesize())/1e6 + browserMegabytes(id)
		}
	}
	return total
}

// BenchmarkPhotoMemory watches the whole browser while it reads a photo of 12 megapixels, and one of 48.
func BenchmarkPhotoMemory(b *testing.B) {
	for _, width := range []int{4000, 8000} {
		phone := newTab(b, thrift...)
		phone.open(newHost(b, realSite(b).Handler()).URL)
		phone.says(".offline", "Works offline")
		phone.hold(handOnTable(b, width, width*3/4, 3))
		time.Sleep(startTime)
		before := browserMegabytes(os.Getpid())
		most := before
		phone.run(giveToInput)
		for end := time.Now().Add(startTime); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
			most = max(most, browserMegabytes(os.Getpid()))
		}
		phone.reviews(photographed)
		phone.press("Close")
		time.Sleep(startTime)
		b.Logf("%d pixels wide: %.0f MB more at the most, and %.0f MB more afterwards", width, most-before, browserMegabytes(os.Getpid())-before)
		if phone.close(); most-before > 100 {
			b.Error("the target is 100 MB")
		}
	}
}
