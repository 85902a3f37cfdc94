//go:build !js

package web

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/web/internal/slim"
)

// printedBy runs a wasm to its end in the tab, and returns what it printed and its exit code.
func printedBy(b *tab, runtime, wasm []byte) string {
	b.t.Helper()
	b.run(string(runtime))
	return evaluate[string](b, `(async () => {
		const go = new Go(), lines = [];
		console.log = (line) => lines.push(line);
		go.exit = (code) => lines.push("exit " + code);
		const wasm = Uint8Array.from(atob("`+base64.StdEncoding.EncodeToString(wasm)+`"), (c) => c.charCodeAt(0));
		await go.run((await WebAssembly.instantiate(wasm, go.importObject)).instance);
		return lines.join("\n");
	})()`)
}

func TestASlimmedProgramRunsAsBefore(t *testing.T) {
	b := privateTab(t)
	sources, err := readTree(os.DirFS("testdata"), "strain")
	must(t, err)
	sources["go.mod"] = []byte("module strain\ngo 1.26\n")
	built, err := compile(sources, "./strain", stockGoApp)
	must(t, err)

	const want = "8012000\n" +
		"runtime error: invalid memory address or nil pointer dereference\n" +
		"runtime error: index out of range [3] with length 2\n" +
		"5 40513503\n1\npanic: the end\n"
	for traces, frame := range map[slim.Traces]string{slim.BareTraces: "\n?()\n\t?:0", slim.ReadableTraces: "\n\tstrain/strain/main.go:"} {
		wasm, err := slim.Wasm(built[wasmName], traces)
		must(t, err)
		got := printedBy(b, built[runtimeName], wasm)
		if !strings.HasPrefix(got, want) || !strings.Contains(got, frame) || !strings.HasSuffix(got, "exit 2") {
			t.Errorf("got:\n%s\nwant:\n%sand a trace with %q, then exit 2. After an upgrade of Go, see knownGo", got, want, frame)
		}
	}
}
