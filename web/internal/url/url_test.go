package url

import (
	"net/url"
	"testing"
)

func agrees(t *testing.T, text string) {
	t.Helper()
	if got, want := QueryEscape(text), url.QueryEscape(text); got != want {
		t.Fatalf("QueryEscape(%q) = %q, want %q", text, got, want)
	}
	for name, pair := range map[string][2]func(string) (string, error){
		"QueryUnescape": {QueryUnescape, url.QueryUnescape},
		"PathUnescape":  {PathUnescape, url.PathUnescape},
	} {
		got, gotErr := pair[0](text)
		want, wantErr := pair[1](text)
		if got != want || (gotErr == nil) != (wantErr == nil) {
			t.Fatalf("%s(%q) = %q, %v; want %q, %v", name, text, got, gotErr, want, wantErr)
		}
	}
}

func TestEveryPairOfBytesIsReadAsTheLibraryReadsIt(t *testing.T) {
	for n := range 1 << 16 {
		pair := string([]byte{byte(n >> 8), byte(n)})
		agrees(t, pair)
		agrees(t, "%"+pair)
	}
}

func FuzzAgreesWithTheLibrary(f *testing.F) {
	for _, text := range []string{"", "%", "a+b%2Bc%20d", "123m%5B444z%2c1%5D", "%2541", "%41%4", "听牌 %E5%90%AC."} {
		f.Add(text)
	}
	f.Fuzz(agrees)
}
