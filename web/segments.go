package web

import (
	"encoding/binary"
	"errors"
	"slices"
)

// What the WebAssembly binary format calls these.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A data segment starts "in memory 0, at i32.const", then its address, then "end".
	beforeAddress, afterAddress = "\x00\x41", "\x0b"
)

var errWasmLayout = errors.New("the wasm is not laid out as web/segments.go expects")

// joinSegments rewrites a wasm's data as one segment. Go's linker starts a new
// one after any eight zeros, some 70,000 in all, and their addresses compress
// far worse than the zeros that they save. The program's memory is the same.
func joinSegments(wasm []byte) ([]byte, error) {
	r := wasmReader{rest: wasm}
	r.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(r.rest) > 0 {
		id, section := r.take(1)[0], r.take(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = slices.Concat([]byte("\x01"+beforeAddress+"\x00"+afterAddress), sized(memory))
		}
		joined = append(append(joined, id), sized(section)...)
	}
	return joined, r.err
}

// initialMemory is what a data section puts in memory, from address 0 on.
func initialMemory(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(beforeAddress)
		address := r.number() // signed, which reads the same as it is never negative
		r.expect(afterAddress)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

// wasmReader reads nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errWasmLayout }

func (r *wasmReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *wasmReader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.fail()
	}
}

func (r *wasmReader) number() int {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.fail()
		return 0
	}
	r.take(length)
	return int(n)
}
