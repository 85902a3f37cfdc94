package slim

import (
	"encoding/binary"
	"slices"
)

// Go compiles a function so that a goroutine can leave it and come back:
//
//	block                  after its end: return 1, "this goroutine is leaving"
//	  loop
//	    block block ...    one for each place that can be jumped to or resumed
//	      br_table         goes to the place whose number is in local 0
//	    end ... end ...    the places
//
// So its jumps and calls are full of numbers that differ each time, which no
// compressor can guess. The rewrites below say the same with numbers that repeat.

const (
	goSignature = 0 // the type of every such function
	placeLocal  = 0 // its one parameter, which only the br_table reads
)

func rewriteCode(section, signatures []byte) ([]byte, error) {
	r, types := reader{rest: section}, reader{rest: signatures}
	count := r.number()
	if types.number() != count {
		return nil, errLayout
	}
	rewritten := binary.AppendUvarint(nil, uint64(count))
	for left := count; left > 0 && r.err == nil; left-- {
		body := r.take(r.number())
		if types.number() == goSignature {
			var err error
			if body, err = rewriteFunction(body); err != nil {
				return nil, err
			}
		}
		rewritten = append(rewritten, sized(body)...)
	}
	return rewritten, r.err
}

func rewriteFunction(body []byte) ([]byte, error) {
	r := reader{rest: body}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.number() // so many locals
		r.byte()   // of this type
	}
	rewritten := slices.Clone(body[:len(body)-len(r.rest)])
	var code []instruction
	for len(r.rest) > 0 {
		code = append(code, r.instruction())
	}
	if r.err != nil {
		return nil, r.err
	}
	for _, in := range shortened(directBranches(code)) {
		rewritten = in.appendTo(rewritten)
	}
	return rewritten, nil
}

// directBranches makes a jump forwards leave its block, instead of going round the
// loop and through the table, and makes a goroutine that leaves return on the spot.
func directBranches(code []instruction) (direct []instruction) {
	one := instruction{op: opI32Const, n: 1}
	canLeave := endsWith(code, opUnreachable, opEnd, opI32Const, opEnd) && code[len(code)-2] == one
	var open, places []int // blocks, by where in the code they begin
	loop := -1             // its position among the open blocks
	for at, in := range code {
		innermost := len(open) - 1
		target := innermost - int(in.n) // if this is a branch
		switch {
		case in.op == opBlock, in.op == opLoop, in.op == opIf:
			open = append(open, at)
		case in.op == opEnd:
			open = open[:max(0, innermost)]
		case in.op == opBrTable && places == nil:
			table := reader{rest: []byte(in.rest)}
			for _, label := range table.labels() {
				places = append(places, open[innermost-label])
			}
			loop = slices.IndexFunc(open, func(start int) bool { return code[start].op == opLoop })
		case in.op == opBrIf && canLeave && target == 0:
			direct = append(direct, instruction{op: opIf, n: noResult}, one, instruction{op: opReturn})
			in = instruction{op: opEnd}
		case in.op == opBr && loop >= 0 && target == loop && endsWith(direct, opI32Const, opLocalSet) && code[at-1].n == placeLocal:
			place := places[min(int(code[at-2].n), len(places)-1)]
			if position, ahead := slices.BinarySearch(open, place); ahead {
				direct, in.n = direct[:len(direct)-2], int64(innermost-position)
			}
		}
		direct = append(direct, in)
	}
	return direct
}

// shortened replaces a few roundabout sequences.
func shortened(code []instruction) (short []instruction) {
	narrowed := func(in instruction) instruction { return instruction{op: opI32Const, n: int64(int32(in.n))} }
	for _, in := range code {
		short = append(short, in)
		switch n := len(short); {
		case in.op == opNop:
			short = short[:n-1]
		case endsWith(short, opIf, opBr, opEnd) && short[n-2].n > 0:
			short = append(short[:n-3], instruction{op: opBrIf, n: short[n-2].n - 1})
		// Go computes addresses in 64 bits, and then cuts them to 32.
		case endsWith(short, opI64ExtendU, opI32Wrap):
			short = short[:n-2]
		case endsWith(short, opI64Const, opI32Wrap):
			short = append(short[:n-2], narrowed(short[n-2]))
		case endsWith(short, opI64ExtendU, opI64Const, opI64Add, opI32Wrap):
			short = append(short[:n-4], narrowed(short[n-3]), instruction{op: opI32Add})
		}
	}
	return short
}

func endsWith(code []instruction, ops ...opcode) bool {
	has := func(in instruction, op opcode) bool { return in.op == op }
	return len(code) >= len(ops) && slices.EqualFunc(code[len(code)-len(ops):], ops, has)
}
