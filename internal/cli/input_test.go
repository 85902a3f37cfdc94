package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestEncodingsGiveTheSameAnswers(t *testing.T) {
	for _, clean := range []string{
		"# 手牌\n一筒\n\n　\n123万456筒789条东东南南 # 两头\n十万\n一筒一\n🀇🀈🀉🀀\n1112345678999m",
		"1122334455667m\n",
		"123m",
		"🀇🀊🀍 # 上\n1m\n",
		"东东南南\n一万\n",
	} {
		want, _, _ := run(t, strings.NewReader(clean), "analyze --json")
		if !strings.HasPrefix(want, `{"hand":"1`) {
			t.Fatalf("the clean input gives %s", want)
		}
		for name, scheme := range map[string]encoding.Encoding{
			"UTF-8": unicode.UTF8, "GB18030": simplifiedchinese.GB18030,
			"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		} {
			for _, mark := range []string{"", "\ufeff"} {
				for _, ending := range []string{"\n", "\r\n", "\r"} {
					input, err := scheme.NewEncoder().String(mark + strings.ReplaceAll(clean, "\n", ending))
					if err != nil {
						t.Fatal(err)
					}
					var in io.Reader = strings.NewReader(input)
					if mark != "" {
						in = iotest.OneByteReader(in)
					}
					if got, _, _ := run(t, in, "analyze --json"); got != want {
						t.Errorf("%s, mark %q, ending %q:\n got %.300s\nwant %.300s", name, mark, ending, got, want)
					}
				}
			}
		}
	}
}

func TestLinesAreAnsweredAsTheyCome(t *testing.T) {
	inReader, in := io.Pipe()
	outReader, out := io.Pipe()
	status := make(chan Status)
	go func() {
		status <- Run(t.Context(), []string{"analyze", "--json"}, Console{inReader, out, io.Discard}, nil)
	}()
	answers := bufio.NewReader(outReader)
	for _, exchange := range []struct{ send, want string }{
		{"E\n", `"hand":"1z"`},
		{"123m\r", `{"hand":"123m"}`},
		{"# " + strings.Repeat("long ", 2000) + "\n" + strings.Repeat(" ", 4092) + "123p\n", `{"hand":"123p"}`},
		{strings.Repeat("1", 4097), `"code":"too-long"`}, // refused before the line has ended
		{strings.Repeat("1", 1<<20) + "m\n123s\n", `{"hand":"123s"}`},
	} {
		if _, err := io.WriteString(in, exchange.send); err != nil {
			t.Fatal(err)
		}
		if got, err := answers.ReadString('\n'); err != nil || !strings.Contains(got, exchange.want) {
			t.Fatalf("got %q (%v), want %s", got, err, exchange.want)
		}
	}
	in.Close()
	if got := <-status; got != Failure {
		t.Errorf("status %d", got)
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	input := "123m\r\n\r" + strings.Repeat(" ", 9000) + "1m\r\n1\x001\x00\n\n1x"
	out, _, _ := run(t, strings.NewReader(input), "analyze")
	for _, want := range []string{"123m", "Line 3: The text is too long", "Line 4: ", "Line 6: "} {
		if !strings.Contains(out, want) || strings.Count(out, "Line ") != 3 {
			t.Errorf("want %q among three errors in:\n%s", want, out)
		}
	}
}
