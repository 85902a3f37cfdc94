package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tingpai/tingpai/engine"
)

// handReader reads one hand a line, in UTF-8, UTF-16 or GB18030, with any line
// ending, in constant memory.
type handReader struct {
	pieces *bufio.Scanner
	last   byte // of the piece before
	number int
}

func newHandReader(in io.Reader) *handReader {
	raw := bufio.NewReader(in)
	_, _ = raw.Peek(2) // an error comes again with the first read
	start, _ := raw.Peek(raw.Buffered())
	decoder := guessUTF16(start)
	// BOMOverride waits for three bytes, which would hold up the answer to "E\n".
	if !bytes.HasSuffix(start, []byte("\n")) || len(start) > 2 {
		decoder = unicode.BOMOverride(decoder)
	}
	pieces := bufio.NewScanner(transform.NewReader(raw, decoder))
	pieces.Split(splitPieces)
	return &handReader{pieces: pieces, last: '\n'}
}

// guessUTF16 recognises UTF-16 that has no mark by the zero byte of its first
// digit or line break.
func guessUTF16(start []byte) transform.Transformer {
	telling := func(b byte) bool { return b >= '1' && b <= '9' || isLineBreak(b) }
	for ; len(start) >= 2 && (!telling(start[0]) || !telling(start[1])); start = start[2:] {
		switch {
		case telling(start[0]) && start[1] == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
		case start[0] == 0 && telling(start[1]):
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
		}
	}
	return transform.Nop
}

func isLineBreak(b byte) bool { return b == '\n' || b == '\r' }

// splitPieces cuts after each CR or LF, and as soon as a line is too long.
func splitPieces(data []byte, atEOF bool) (int, []byte, error) {
	data = data[:min(len(data), engine.MaxText+1)]
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 {
		data = data[:i+1]
	} else if len(data) == 0 || len(data) <= engine.MaxText && !atEOF {
		return 0, nil, nil
	}
	return len(data), data, nil
}

// next returns the next line that is not blank or a comment, or io.EOF.
func (r *handReader) next() (entry, error) {
	for r.pieces.Scan() {
		piece := r.pieces.Text()
		startsLine := isLineBreak(r.last) && (r.last != '\r' || piece != "\n")
		if r.last = piece[len(piece)-1]; !startsLine {
			continue
		}
		r.number++
		if e, ok := parseLine(strings.TrimRight(piece, "\r\n")); ok {
			e.line = r.number
			return e, nil
		}
	}
	return entry{}, cmp.Or(r.pieces.Err(), io.EOF)
}

// parseLine tries UTF-8 and then GB18030. Validity alone cannot tell them
// apart: 一筒 in GB18030 happens to be valid UTF-8.
func parseLine(line string) (e entry, ok bool) {
	if line = uncommented(line); len(line) > engine.MaxText {
		return parseEntry(line), true
	}
	if e = parseEntry(line); e.err != nil {
		decoded, _ := simplifiedchinese.GB18030.NewDecoder().String(line) // bad bytes become U+FFFD
		decoded = uncommented(decoded)
		if gb := parseEntry(decoded); !utf8.ValidString(line) || progress(gb.err) > progress(e.err) {
			e, line = gb, decoded
		}
	}
	return e, strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) != ""
}

// With no space before it, # belongs to a link.
var comment = regexp.MustCompile(`(^|[\s\pZ\x{feff}])#.*`)

func uncommented(line string) string {
	if !strings.Contains(line, "#") {
		return line
	}
	// Some tools put the declared sets after a hash. They are no comment if they make the hand whole.
	before, after, _ := strings.Cut(line, "#")
	withSets := before + "#" + comment.ReplaceAllString(after, "")
	hand, err := engine.ParseHand(withSets)
	if err == nil && (hand.Len() == 13 || hand.Len() == 14) {
		return withSets
	}
	return comment.ReplaceAllString(line, "")
}

// progress measures how well a line was understood: how far reading got before
// something that is no tile.
func progress(err error) int {
	if refusal, ok := errors.AsType[*engine.Error](err); ok && (refusal.Reason == engine.UnknownTile || refusal.Reason == engine.TooLong) {
		return refusal.Column
	}
	return engine.MaxText + 1
}
