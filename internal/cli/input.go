package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/text"
)

// reader decodes hands and answers them, as the flags say.
type reader struct {
	analyzer *answer.Analyzer
	lang     text.Language
	encoding encoding.Encoding
}

func newReader(flags *pflag.FlagSet, forPrograms bool) (*reader, error) {
	lang, err := chooseLanguage(flags.Lookup("lang").Value.String())
	if err != nil {
		return nil, err
	}
	name := flags.Lookup("encoding").Value.String()
	scheme, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("--encoding cannot be %q; use a name such as utf-8, gbk, big5 or utf-16le", name)
	}
	voice := lang.At
	if forPrograms {
		voice = answer.Plainly(lang)
	}
	analyzer, err := answer.NewAnalyzer(optionsOf(flags), voice)
	if err != nil {
		return nil, errors.New("--" + lang.Plain().Error(err))
	}
	return &reader{analyzer, lang, scheme}, nil
}

func (r *reader) decoder() transform.Transformer { return unicode.BOMOverride(r.encoding.NewDecoder()) }

// arguments returns the one hand that they spell.
func (r *reader) arguments(arguments []string) string {
	typed, _, _ := transform.String(r.decoder(), strings.Join(arguments, " ")) // bad bytes become U+FFFD
	return typed
}

// lines passes on each line that is not blank or a comment, in constant memory.
func (r *reader) lines(in io.Reader, each func(typed string, line int) error) error {
	pieces := bufio.NewScanner(transform.NewReader(in, r.decoder()))
	pieces.Split(splitPieces)
	number, last := 0, byte('\n') // last is of the piece before
	for pieces.Scan() {
		piece := pieces.Text()
		startsLine := isLineBreak(last) && (last != '\r' || piece != "\n")
		last = piece[len(piece)-1]
		if !startsLine {
			continue
		}
		number++
		line := uncommented(strings.TrimRight(piece, "\r\n"))
		if isBlank(line) && len(line) <= engine.MaxText {
			continue
		}
		if err := each(line, number); err != nil {
			return err
		}
	}
	return pieces.Err()
}

func (r *reader) answer(typed string, line int) (a answer.Answer) {
	if err := r.undecoded(typed); err != nil {
		a = answer.Refusal(err, r.lang.Plain())
	} else {
		a = r.analyzer.Answer(typed)
	}
	a.Line = line
	return a
}

// A decoder writes U+FFFD for bytes that it cannot read, and UTF-16 read as anything else is full of zeros.
func (r *reader) undecoded(typed string) error {
	if !strings.Contains(typed, "\ufffd") && !strings.Contains(typed, "\x00") {
		return nil
	}
	name, _ := htmlindex.Name(r.encoding) // it came from that index
	return encodingError(r.lang.Plain().Say(text.WrongEncoding, strings.ToUpper(name)))
}

type encodingError string

func (e encodingError) Error() string { return string(e) }
func (encodingError) Code() string    { return "bad-encoding" }

// isBlank allows a byte-order mark, which joining two files leaves in the middle.
func isBlank(line string) bool { return strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) == "" }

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
