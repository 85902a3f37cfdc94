//go:build !js

package slim

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

// It names no release of Go, so its code, which is nonsense, must be left alone.
func TestJoiningSegmentsKeepsMemoryAndTheOtherSections(t *testing.T) {
	const before, after = wasmHeader + "\x0a\x02ab", "\x00\x02yz"
	// The linker pads a section's size to five bytes, and its segments are not in order.
	const data = "\x0b\x91\x80\x80\x80\x00\x02" + "\x00\x41\xc0\x00\x0b\x03two" + "\x00\x41\x02\x0b\x02ne"
	want := before + "\x0b\x49\x01\x00\x41\x00\x0b\x43" + "\x00\x00ne" + strings.Repeat("\x00", 60) + "two" + after
	if got, err := Wasm([]byte(before+data+after), BareTraces); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestJoiningSegmentsRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, wasm := range map[string]string{
		"another version":   "\x00asm\x02\x00\x00\x00",
		"a short section":   wasmHeader + "\x0a\x05ab",
		"a missing segment": wasmHeader + "\x0b\x01\x01",
		"a passive segment": wasmHeader + "\x0b\x05\x01\x01\x02ab",
	} {
		if _, err := Wasm([]byte(wasm), BareTraces); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAKnownGoMustHaveTheKnownLayout(t *testing.T) {
	producers := "\x00" + string(sized([]byte("\x09producers"+knownGo+".1")))
	function := func(code string) string {
		return "\x03\x02\x01\x00" + "\x0a" + string(sized(append([]byte{1}, sized([]byte("\x00"+code))...)))
	}
	if _, err := Wasm([]byte(wasmHeader+function("\x41\x00\x0b")+producers), BareTraces); err != nil {
		t.Fatal(err)
	}
	for name, sections := range map[string]string{
		"a vector instruction": function("\xfd\x0c\x0b"),
		"half an instruction":  function("\x41\x80"),
		"no function tables":   "\x0b\x08\x01\x00\x41\x00\x0b\x02ab",
		"cut function tables":  "\x0b\x0e\x01\x00\x41\x00\x0b\x08" + tablesHeader,
	} {
		if _, err := Wasm([]byte(wasmHeader+sections+producers), BareTraces); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestOnlyAJumpForwardsIsMadeDirect(t *testing.T) {
	const (
		start = "\x00" + "\x02\x40\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00\x0e\x02\x00\x01\x02\x0b"
		back  = "\x0b" + "\x41\x00\x21\x00\x0c\x01" // from place 1 to place 0
		call  = "\x0b" + "\x41\x00\x10\x07"
		end   = "\x0b\x00\x0b\x41\x01\x0b"
	)
	given := start + "\x04\x40\x41\x02\x21\x00\x0c\x03\x0b" + back + call + "\x0d\x01" + end
	want := start + "\x0d\x01" + back + call + "\x04\x40\x41\x01\x0f\x0b" + end
	if got, err := rewriteFunction([]byte(given)); err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got % x, %v; want % x", got, err, want)
	}
}
