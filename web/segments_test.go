//go:build !js

package web

import (
	"errors"
	"strings"
	"testing"
)

func TestJoiningSegmentsKeepsMemoryAndTheOtherSections(t *testing.T) {
	const before, after = wasmHeader + "\x0a\x02ab", "\x00\x02yz"
	// The linker pads a section's size to five bytes, and its segments are not in order.
	const data = "\x0b\x91\x80\x80\x80\x00\x02" + "\x00\x41\xc0\x00\x0b\x03two" + "\x00\x41\x02\x0b\x02ne"
	want := before + "\x0b\x49\x01\x00\x41\x00\x0b\x43" + "\x00\x00ne" + strings.Repeat("\x00", 60) + "two" + after
	if got, err := joinSegments([]byte(before + data + after)); err != nil || string(got) != want {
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
		if _, err := joinSegments([]byte(wasm)); !errors.Is(err, errWasmLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
