//go:build !js

package web

import "testing"

func TestAShareThatNobodyCouldTakeIsCopied(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=23m55p")
	// The page's clock is wound on by as long as the sheet was open.
	b.run(`window.copies = window.shares = 0;
		navigator.clipboard.writeText = async () => copies++;
		let wound = 0;
		const now = performance.now.bind(performance);
		performance.now = () => now() + wound;
		navigator.share = async () => {
			shares++;
			wound += window.openFor;
			setTimeout(() => (wound = 0));
			throw new DOMException(window.message, "AbortError");
		}`)
	for _, c := range []struct{ sheet, sharesAndCopies string }{
		{`openFor = 2000; message = "Share canceled"`, "1,0"},
		{`openFor = -2000; message = "Share canceled"`, "2,1"}, // at once, however busy the machine
		{`openFor = 2000; message = "Share failed"`, "3,2"},
	} {
		b.run(c.sheet)
		b.press("Share")
		b.expect("[shares, copies]", c.sharesAndCopies)
	}
}

func TestTheCSVHasOneByteOrderMark(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.run(`const {download} = tingpaiHost;
		tingpaiHost.download = (name, type, content) => (window.fromGo = content, download(name, type, content))`)
	b.press("Scores")
	b.press("Start")
	b.press("Settle up")
	const start = "\xef\xbb\xbf" + `"Deal",`
	if file := b.download("Save as CSV", "tingpai-*.csv"); file[:len(start)] != start {
		t.Errorf("the file is %q", file)
	}
	b.expect("fromGo.charCodeAt(0).toString(16)", "feff")
}
