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

// arguments answers the one hand that they spell.
func (r *reader) arguments(arguments []string) answer.Answer {
	typed, _, _ := transform.String(r.decoder(), strings.Join(arguments, " ")) // bad bytes become U+FFFD
	return r.answer(typed)
}

// lines answers each line that is not blank or a comment, in constant memory.
func (r *reader) lines(in io.Reader, each func(answer.Answer) error) error {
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
		a := r.answer(line)
		a.Line = number
		if err := each(a); err != nil {
			return err
		}
	}
	return pieces.Err()
}

func (r *reader) answer(typed string) answer.Answer {
	// A decoder writes U+FFFD for bytes that it cannot read, and UTF-16 read as anything else is full of zeros.
	if strings.Contains(typed, "\ufffd") || strings.Contains(typed, "\x00") {
		name, _ := htmlindex.Name(r.encoding) // it came from that index
		voice := r.lang.Plain()
		return answer.Refusal(encodingError(voice.Say(wrongEncoding, strings.ToUpper(name))), voice)
	}
	return r.analyzer.Answer(typed)
}

// Only the command says this, so it stays out of package text and the page's download.
var wrongEncoding = text.Phrase{
	"The text is not {0}. Name its encoding with --encoding, such as gbk, big5 or utf-16le.",
	"文本不是 {0} 编码。请用 --encoding 指定编码，如 gbk、big5 或 utf-16le。",
	"文字不是 {0} 編碼。請用 --encoding 指定編碼，如 big5、gbk 或 utf-16le。",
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
