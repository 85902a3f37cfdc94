// Package slim rewrites a wasm from Go's linker so that it compresses better.
package slim

import (
	"bytes"
	"errors"
)

// knownGo is the release whose compiler and runtime code.go and tables.go were
// checked against. What another release built only has its segments joined.
const knownGo = "go1.26"

// What the WebAssembly binary format calls these.
const (
	wasmHeader      = "\x00asm\x01\x00\x00\x00"
	customSection   = 0
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the wasm is not laid out as web/internal/slim expects")

// Traces says what the stack trace of a panic shows. Its message is always printed.
type Traces int

// The kinds of stack trace.
const (
	BareTraces     Traces = iota // no names, files or lines
	ReadableTraces               // all that Go prints
)

type section struct {
	id      byte
	content []byte
}

// Wasm returns a program that does the same as the given one.
func Wasm(wasm []byte, traces Traces) ([]byte, error) {
	r := reader{rest: wasm}
	r.expect(wasmHeader)
	var sections []section
	known := false
	for len(r.rest) > 0 {
		s := section{r.byte(), r.take(r.number())}
		sections = append(sections, s)
		known = known || s.id == customSection && namesKnownGo(s.content)
	}

	slimmed := []byte(wasmHeader)
	var signatures []byte
	for _, s := range sections {
		var err error
		switch {
		case s.id == functionSection:
			signatures = s.content
		case s.id == codeSection && known:
			s.content, err = rewriteCode(s.content, signatures)
		case s.id == dataSection:
			s.content, err = rewriteData(s.content, known && traces == BareTraces)
		}
		if err != nil {
			return nil, err
		}
		slimmed = append(append(slimmed, s.id), sized(s.content)...)
	}
	return slimmed, r.err
}

func namesKnownGo(custom []byte) bool {
	return bytes.HasPrefix(custom, sized([]byte("producers"))) && bytes.Contains(custom, []byte(knownGo+"."))
}

func rewriteData(data []byte, bare bool) ([]byte, error) {
	memory, err := initialMemory(data)
	if err == nil && bare {
		err = dropTraceTables(memory)
	}
	return oneSegment(memory), err
}
