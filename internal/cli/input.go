package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/tingpai/tingpai/engine"
)

// handReader reads one hand a line, in UTF-8, UTF-16 or GB18030, with any line
// ending. It never holds more than one hand's worth of a line.
type handReader struct {
	in         *bufio.Reader
	line       []byte
	number     int
	afterCR    bool
	discarding bool // the rest of a comment, or of a line refused as too long
}

func newHandReader(in io.Reader) *handReader {
	raw := bufio.NewReaderSize(in, 64<<10)
	_, _ = raw.Peek(2) // an error comes again with the first read
	start, _ := raw.Peek(raw.Buffered())
	if order, ok := utf16Order(start); ok {
		raw = bufio.NewReader(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(raw))
	}
	return &handReader{in: raw}
}

// utf16Order recognises UTF-16 by its byte-order mark or, lacking one, by the
// zero byte of its first line break or of its ASCII.
func utf16Order(start []byte) (unicode.Endianness, bool) {
	var zeroFirst, zeroSecond int
	for i := 0; i+1 < len(start); i += 2 {
		switch unit := string(start[i : i+2]); {
		case unit == "\n\x00", unit == "\r\x00", i == 0 && unit == "\xff\xfe":
			return unicode.LittleEndian, true
		case unit == "\x00\n", unit == "\x00\r", i == 0 && unit == "\xfe\xff":
			return unicode.BigEndian, true
		case unit[0] == '\n' && unit[1] < utf8.RuneSelf, unit[1] == '\n' && unit[0] < utf8.RuneSelf:
			return unicode.LittleEndian, false // a line of single bytes; a stray zero further on is just a bad line
		case unit[0] == 0:
			zeroFirst++
		case unit[1] == 0:
			zeroSecond++
		}
	}
	mostlyZeros := 4*max(zeroFirst, zeroSecond) > len(start)
	if zeroFirst > zeroSecond {
		return unicode.BigEndian, mostlyZeros
	}
	return unicode.LittleEndian, mostlyZeros
}

// next returns the next line that is not blank or a comment, or io.EOF.
func (r *handReader) next() (entry, error) {
	for {
		b, err := r.in.ReadByte()
		if err != nil && !errors.Is(err, io.EOF) {
			return entry{}, err
		}
		afterCR := r.afterCR
		r.afterCR = b == '\r'
		switch {
		case b == '\n' && afterCR:
		case b == '\n', b == '\r', err != nil:
			r.number++
			line := r.line
			r.line, r.discarding = r.line[:0], false
			if !blank(line) {
				e := parseLine(line)
				e.line = r.number
				return e, nil
			}
			if err != nil {
				return entry{}, err
			}
		case r.discarding:
		case b == '#' && (blank(r.line) || strings.ContainsRune(" \t", rune(r.line[len(r.line)-1]))):
			r.discarding = true // with no space before it, # belongs to a link
		case len(r.line) == engine.MaxText:
			r.line, r.discarding = r.line[:0], true
			return entry{line: r.number + 1, err: &engine.Error{Reason: engine.TooLong, Limit: engine.MaxText}}, nil
		default:
			r.line = append(r.line, b)
			if len(r.line) <= len(gbMark) && (string(r.line) == utf8Mark || string(r.line) == gbMark) {
				r.line = r.line[:0]
			}
		}
	}
}

// The byte-order mark, and the wide space of GB18030.
const (
	utf8Mark = "\ufeff"
	gbMark   = "\x84\x31\x95\x33"
	gbSpace  = "\xa1\xa1"
)

func blank(line []byte) bool {
	line = bytes.TrimSpace(line)
	for bytes.HasPrefix(line, []byte(gbSpace)) {
		line = bytes.TrimSpace(line[len(gbSpace):])
	}
	return len(line) == 0
}

// parseLine tries UTF-8 and then GB18030. Validity alone cannot tell them
// apart: 一筒 in GB18030 happens to be valid UTF-8.
func parseLine(line []byte) entry {
	e := parseEntry(string(line))
	if e.err == nil {
		return e
	}
	if decoded, err := simplifiedchinese.GB18030.NewDecoder().Bytes(line); err == nil {
		if gb := parseEntry(string(decoded)); !utf8.Valid(line) || progress(gb.err) > progress(e.err) {
			return gb
		}
	}
	return e
}

// progress measures how well a line was understood: how far reading got before
// something that is no tile.
func progress(err error) int {
	if refusal, ok := errors.AsType[*engine.Error](err); ok && (refusal.Reason == engine.UnknownTile || refusal.Reason == engine.TooLong) {
		return refusal.Column
	}
	return engine.MaxText + 1
}
