package slim

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The runtime has a record for each function, which points into shared pools:
// of names, of tables by program counter ("pcdata"), and of other data
// ("funcdata"). The collector and the growing of stacks need the frame sizes and
// the pointer maps. The rest serves to print stack traces. The one exception:
// recover counts inlined calls, so one that is misplaced, in a helper of the
// deferred function, may now stop a panic where Go would ignore it.

// tablesHeader is how runtime.pcHeader begins.
const tablesHeader = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Offsets in runtime.moduledata. The first six are of slices.
const (
	moduleNames, moduleUnits, moduleFiles = 8, 32, 56
	modulePCData, moduleRecords           = 80, 104
	moduleIndex                           = 128
	moduleFuncData, moduleEnd             = 320, 328
)

// Offsets in runtime._func, after which come the lists of pcdata and funcdata.
const (
	recordName, recordFrameSizes, recordFiles, recordLines = 4, 16, 20, 24
	recordPCDataCount, recordUnit, recordStartLine         = 28, 32, 36
	recordFuncDataCount, recordLists                       = 43, 44
)

// The places in those lists that are dropped, from internal/abi/symtab.go.
var (
	// Unsafe points (wasm is never preempted), inlined calls, live arguments.
	droppedPCData = []int{0, 2, 3}
	// Inlined calls, how to print arguments, live arguments.
	droppedFuncData = []int{3, 5, 6}
)

// The runtime looks for these in names. The first name in the pool stands for all others.
var keptNames = []string{"?", "runtime.", "reflect.makeFuncStub", "reflect.methodValueCall"}

var little = binary.LittleEndian

// dropTraceTables zeroes what only stack traces need, in place.
func dropTraceTables(memory []byte) (err error) {
	defer func() {
		if recover() != nil { // an offset led out of its table
			err = errLayout
		}
	}()
	module := findModule(memory)
	if module == nil {
		return errLayout
	}
	word := func(at int) uint64 { return little.Uint64(module[at:]) }
	table := func(at int) []byte { return slices.Clip(memory[word(at):][:word(at+8)]) }
	names, records := table(moduleNames), memory[word(moduleRecords):word(moduleFuncData)]
	pcData := pool{content: table(modulePCData), none: 0, alignment: 1}
	funcData := pool{content: memory[word(moduleFuncData):word(moduleEnd)], none: ^uint32(0), alignment: 4}

	for i := range word(moduleIndex+8) - 1 { // the last entry only marks the end
		entry := memory[word(moduleIndex)+8*i:]
		record := records[little.Uint32(entry[4:]):]
		if !bytes.Equal(record[:4], entry[:4]) { // both begin with the function's address
			return errLayout
		}
		little.PutUint32(record[recordName:], shortName(names[little.Uint32(record[recordName:]):]))
		little.PutUint32(record[recordUnit:], 0)
		little.PutUint32(record[recordStartLine:], 0)
		pcData.note(record[recordFrameSizes:], true)
		pcData.note(record[recordFiles:], false)
		pcData.note(record[recordLines:], false)
		lists, count := record[recordLists:], int(little.Uint32(record[recordPCDataCount:]))
		for place := range count {
			pcData.note(lists[4*place:], !slices.Contains(droppedPCData, place))
		}
		for place := range int(record[recordFuncDataCount]) {
			funcData.note(lists[4*(count+place):], !slices.Contains(droppedFuncData, place))
		}
	}

	pcData.compact()
	funcData.compact()
	clear(table(moduleFiles))
	clear(memory[word(moduleUnits):word(moduleFiles)])
	clear(names)
	for i, name := range keptNames {
		copy(names[nameOffset(i):], name)
	}
	return nil
}

// findModule finds runtime.moduledata, which begins with the addresses of the header and of the names.
func findModule(memory []byte) []byte {
	header := bytes.Index(memory, []byte(tablesHeader))
	if header < 0 {
		return nil
	}
	names := uint64(header) + little.Uint64(memory[header+32:])
	start := little.AppendUint64(little.AppendUint64(nil, uint64(header)), names)
	at := bytes.Index(memory, start)
	if at < 0 || at != bytes.LastIndex(memory, start) {
		return nil
	}
	return memory[at:]
}

// nameOffset is where one of keptNames is put. Offset 0 would mean no name.
func nameOffset(kept int) uint32 { return uint32(1 + 32*kept) }

func shortName(name []byte) uint32 {
	kept := slices.IndexFunc(keptNames, func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) })
	return nameOffset(max(kept, 0))
}

// pool is a run of items, each of which reaches to the start of the next.
type pool struct {
	content   []byte
	none      uint32 // the offset that stands for no item
	alignment int
	starts    []uint32
	kept      [][]byte // the fields whose items stay
}

// note takes a field that holds an item's offset, and empties it unless it is to be kept.
func (p *pool) note(field []byte, keep bool) {
	start := little.Uint32(field)
	if start == p.none {
		return
	}
	p.starts = append(p.starts, start)
	if keep {
		p.kept = append(p.kept, field)
	} else {
		little.PutUint32(field, p.none)
	}
}

// compact moves the kept items to the front and zeroes the others. The last item,
// whose end is not known, stays where it is.
func (p *pool) compact() {
	slices.Sort(p.starts)
	starts := slices.Compact(p.starts)
	last := starts[len(starts)-1]
	packed := slices.Clone(p.content[:starts[0]])
	moved := map[uint32]uint32{last: last}
	for _, field := range p.kept {
		start := little.Uint32(field)
		if _, done := moved[start]; !done {
			at, _ := slices.BinarySearch(starts, start)
			packed = append(packed, make([]byte, -len(packed)&(p.alignment-1))...)
			moved[start] = uint32(len(packed))
			packed = append(packed, p.content[start:starts[at+1]]...)
		}
		little.PutUint32(field, moved[start])
	}
	clear(p.content[:last][len(packed):])
	copy(p.content, packed)
}
