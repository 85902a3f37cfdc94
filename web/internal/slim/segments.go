package slim

import "slices"

// A data segment starts "in memory 0, at i32.const", then its address, then "end".
const beforeAddress, afterAddress = "\x00\x41", "\x0b"

// oneSegment is a data section that fills memory in one piece. Go's linker starts
// a new one after any eight zeros, some 70,000 in all, and their addresses
// compress far worse than the zeros that they save.
func oneSegment(memory []byte) []byte {
	return slices.Concat([]byte("\x01"+beforeAddress+"\x00"+afterAddress), sized(memory))
}

// initialMemory is what a data section puts in memory, from address 0 on.
func initialMemory(section []byte) ([]byte, error) {
	r := reader{rest: section}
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
