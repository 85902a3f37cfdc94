package cli

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/static"
)

type drawnFile struct {
	source string
	Role   string   `xml:"role,attr"`
	Title  string   `xml:"title"`
	Desc   string   `xml:"desc"`
	Words  []string `xml:"g>text"`
	Tiles  []struct {
		Href string `xml:"href,attr"`
	} `xml:"g>use"`
}

func draw(t *testing.T, arguments string) drawnFile {
	t.Helper()
	out, complaints, status := run(t, nil, "draw "+arguments)
	file := drawnFile{source: out}
	if err := xml.Unmarshal([]byte(out), &file); err != nil || status != Success || file.Role != "img" || file.Title == "" {
		t.Fatalf("%s: status %d, %v %s", arguments, status, err, complaints)
	}
	return file
}

func captured(pattern, source string) map[string]bool {
	found := map[string]bool{}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(source, -1) {
		found[match[1]] = true
	}
	return found
}

func TestDrawShowsAndSaysWhatWasAsked(t *testing.T) {
	for _, c := range []struct {
		arguments string
		tiles     int
		says      string
	}{
		{"23m55p[123s]1f", 8, "2, 3 of Characters, 5, 5 of Dots; Chow: 1, 2, 3 of Bamboo; Flowers"},
		{"--wild 2m 23m", 2, "2 of Characters (wild)"},
		{"--waits 23m55p", 6, "Waiting for 1 or 4 of Characters: 8 left."},
		{"--waits --lang zh 23m55p", 6, "听一万、四万"},
		{"--waits 23m55p1z", 8, "iscard East wind"},
		{"--reading 23m55p", 16, "run: 2 of Characters, 3 of Characters, 4 of Characters."},
		{"--reading 13m55p*", 6, "as 2 of Characters"},
		{"--reading --rules riichi --riichi 234067m55p234s789s", 14, "5800"},
		{`--waits --name <x>&"] 23m55p`, 6, `Rules: <x>&"]`},
		{"--waits /#hand=23m55p&rules=sichuan", 6, "Sichuan"},
	} {
		if file := draw(t, c.arguments); len(file.Tiles) != c.tiles || !strings.Contains(file.Desc, c.says) {
			t.Errorf("%s: %d tiles, described as %q", c.arguments, len(file.Tiles), file.Desc)
		}
	}
	if file := draw(t, "--labels=false 23m55p"); len(file.Words) > 0 || strings.Contains(file.Desc, "Waiting") {
		t.Errorf("a bare hand says %q and %q", file.Words, file.Desc)
	}
}

func TestADrawingHasItsOwnArtAndNoOther(t *testing.T) {
	sprite, _ := static.Files.ReadFile("tiles.svg")
	owners := map[string]string{}
	for hand, cell := range map[string]string{"1m": "0 0", "9p": "4800 800", "5s": "2400 1600", "7z": "3600 2400", "*": "4200 2400", "1m8f": "4200 3200"} {
		source := draw(t, hand).source
		defined, used := captured(` id="(.*?)"`, source), captured(`href="#?(.*?)"`, source)
		for id := range defined {
			if !used[id] || owners[id] != "" {
				t.Errorf("%s: %s is unused, or belongs to %q too", hand, id, owners[id])
			}
			owners[id] = hand
		}
		art := regexp.MustCompile(`(?m)^<g transform="translate\(` + cell + `\)">(.*)$`).FindSubmatch(sprite)[1]
		if bare := regexp.MustCompile(`tp\w+-`).ReplaceAllString(source, ""); len(used) != len(defined) || !strings.Contains(bare, string(art)) {
			t.Errorf("%s lacks its art: it uses %v and defines %v", hand, used, defined)
		}
	}
}

func TestDrawWritesAFileOrRefuses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hand.svg")
	want := draw(t, "123m").source
	run(t, nil, "draw 123m -o "+path)
	for arguments, c := range map[string]struct {
		status Status
		says   string
	}{
		"12x":                  {Failure, "is not a tile"},
		"--rules sichuan 1z":   {Failure, "East wind is not used"},
		"--waits 123m":         {Failure, "3 tiles have no answer"},
		"1m -o " + path + "/x": {Failure, "hand.svg"},
		"":                     {WrongCall, "needs {}"},
		"--inline --waits 1m":  {WrongCall, "cannot go with"},
		"--void x 1m":          {WrongCall, "--void cannot be"},
		"--json 1m":            {WrongCall, "unknown flag"},
	} {
		if out, complaints, status := run(t, nil, "draw -o "+path+" "+arguments); out != "" || status != c.status || !strings.Contains(complaints, c.says) {
			t.Errorf("%s: status %d, %q", arguments, status, complaints)
		}
	}
	if file, err := os.ReadFile(path); string(file) != want {
		t.Errorf("the file is not the first drawing (%v)", err)
	}
}

func TestInlineTilesStandAsWritten(t *testing.T) {
	for typed, want := range map[string]string{
		"9s1m1m1m1m1m": "9 of Bamboo, 1, 1, 1, 1, 1 of Characters",
		"0p,東":         "5 of Dots (red); East wind",
		"1m[1111s]":    "1 of Characters; Concealed kong: 1, 1, 1, 1 of Bamboo",
	} {
		file := draw(t, "--inline "+typed)
		if file.Title != want || strings.Count(file.source, "\n") != 1 || strings.Contains(file.source, "<rect") || !strings.Contains(file.source, `height="1.4em"`) {
			t.Errorf("%s is %q, or is not one line of bare tiles", typed, file.Title)
		}
	}
}

func TestDrawTakesManyHands(t *testing.T) {
	const hands = "1m\r\n# a comment\r\n12x\r\n5z\r\n"
	out, complaints, status := run(t, strings.NewReader(hands), "draw --inline")
	if out != draw(t, "--inline 1m").source+"\n"+draw(t, "--inline 5z").source || status != Failure || !strings.HasPrefix(complaints, "Line 3: ") {
		t.Errorf("status %d, %q and %d lines", status, complaints, strings.Count(out, "\n"))
	}
	folder := t.TempDir()
	run(t, strings.NewReader(hands), "draw -o "+filepath.Join(folder, "{}.svg"))
	files, _ := os.ReadDir(folder)
	if last, _ := os.ReadFile(filepath.Join(folder, "4.svg")); len(files) != 2 || string(last) != draw(t, "5z").source {
		t.Errorf("wrote %v", files)
	}
	if _, complaints, status := run(t, strings.NewReader(""), "draw"); status != WrongCall || !strings.Contains(complaints, "takes a hand") {
		t.Errorf("with no hand: status %d, %q", status, complaints)
	}
}
