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
			"utf-8": unicode.UTF8, "gb18030": simplifiedchinese.GB18030,
			"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		} {
			for _, mark := range []string{"", "\ufeff"} {
				for _, ending := range []string{"\n", "\r\n", "\r"} {
					input, err := scheme.NewEncoder().String(mark + strings.ReplaceAll(clean, "\n", ending))
					if err != nil {
						t.Fatal(err)
					}
					flags := []string{"--encoding " + name}
					if mark != "" && name != "gb18030" {
						flags = []string{"", "--encoding big5"} // the mark decides
					}
					for _, flag := range flags {
						if got, _, _ := run(t, iotest.OneByteReader(strings.NewReader(input)), "analyze --json "+flag); got != want {
							t.Errorf("%s, mark %q, ending %q, flag %q:\n got %.300s\nwant %.300s", name, mark, ending, flag, got, want)
						}
					}
				}
			}
		}
	}
}

func TestOtherEncodingsAreNotGuessed(t *testing.T) {
	const gbk, big5, utf16 = "123\xcd\xf2", "123\xb8\x55", "1\x002\x003\x00m\x00" // 123万, 123萬, 123m
	const refusal = "The text is not UTF-8. Name its encoding with --encoding"
	for _, c := range []struct {
		commandLine, input, want string
		status                   Status
	}{
		{"analyze", "1p\n" + gbk, "Line 2: " + refusal, Failure},
		{"analyze", utf16, refusal, Failure},
		{"analyze --json", big5, `{"error":{"code":"bad-encoding","message":"` + refusal, Failure},
		{"analyze --lang zh-Hans", gbk, "请用 --encoding", Failure},
		{"analyze --json", "123m # " + gbk, `{"hand":"123m"}`, Success},
		{"analyze --json --encoding big5", big5, `{"hand":"123m"}`, Success},
		{"analyze --json --encoding GBK " + gbk, "", `{"hand":"123m"}`, Success},
		{"draw " + gbk, "", refusal, Failure},
		{"draw --encoding gbk " + gbk, "", "1, 2, 3 of Characters", Success},
		{"analyze --encoding morse", "", `--encoding cannot be "morse"`, WrongCall},
	} {
		out, complaints, status := run(t, strings.NewReader(c.input), c.commandLine)
		if !strings.Contains(out+complaints, c.want) || status != c.status {
			t.Errorf("%q with %q: status %d and %.300s%s, want %d and %s", c.commandLine, c.input, status, out, complaints, c.status, c.want)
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
		{"123m\r", `{"hand":"123m"}`},
		{"E\n", `"hand":"1z"`},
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
