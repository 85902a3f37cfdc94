package slim

import "encoding/binary"

type opcode byte

// The opcodes that this package looks for, by their names in WebAssembly.
const (
	opUnreachable  opcode = 0x00
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opSelect       opcode = 0x1b
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalSet    opcode = 0x24
	opI32Load      opcode = 0x28
	opI64Store32   opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Eqz       opcode = 0x45
	opI32Add       opcode = 0x6a
	opI64Add       opcode = 0x7c
	opI32Wrap      opcode = 0xa7
	opI64ExtendU   opcode = 0xad
	opI64Extend32  opcode = 0xc4
	opPrefixed     opcode = 0xfc
)

// noResult is the type of a block that leaves no value.
const noResult = 0x40

// instruction has its operand in n if that is one integer, and otherwise still encoded in rest.
type instruction struct {
	op   opcode
	n    int64
	rest string
}

func (op opcode) takesIndex() bool {
	return op >= opBlock && op <= opIf || op == opBr || op == opBrIf || op == opCall ||
		op >= opLocalGet && op <= opGlobalSet || op == opMemorySize || op == opMemoryGrow
}

func (r *reader) instruction() instruction {
	op := opcode(r.byte())
	operands := r.rest
	switch {
	case op.takesIndex():
		return instruction{op: op, n: int64(r.number())}
	case op == opI32Const, op == opI64Const:
		return instruction{op: op, n: r.signed()}
	case op == opBrTable:
		r.labels()
	case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
		r.number()
		r.number()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefixed:
		const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
		switch kind := r.number(); {
		case kind == memoryCopy:
			r.take(2)
		case kind == memoryFill:
			r.take(1)
		case kind > lastTruncation:
			r.fail()
		}
	case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect, op >= opI32Eqz && op <= opI64Extend32:
	default:
		r.fail()
	}
	return instruction{op: op, rest: string(operands[:len(operands)-len(r.rest)])}
}

// labels reads the operands of a br_table, of which the last is the default.
func (r *reader) labels() (labels []int) {
	for left := r.number(); left >= 0 && r.err == nil; left-- {
		labels = append(labels, r.number())
	}
	return labels
}

func (in instruction) appendTo(code []byte) []byte {
	code = append(code, byte(in.op))
	switch {
	case in.op.takesIndex():
		return binary.AppendUvarint(code, uint64(in.n))
	case in.op == opI32Const, in.op == opI64Const:
		return appendSigned(code, in.n)
	}
	return append(code, in.rest...)
}
