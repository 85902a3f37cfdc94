package answer

import (
	"encoding/json"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func FuzzQuotedMatchesTheLibrary(f *testing.F) {
	for b := range 256 {
		f.Add(string([]byte{'a', byte(b), 'z'}))
	}
	for _, s := range []string{"", "听🀄", "\u2028\u2029", "\ufffd", "\xe4\xb8", "\xed\xa0\x80", `</script>"\`} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if want, _ := json.Marshal(s); string(quoted(s)) != string(want) {
			t.Errorf("%q: got %s, want %s", s, quoted(s), want)
		}
	})
}

func TestAmountsMatchTheLibrary(t *testing.T) {
	for power := -14; power <= 9; power++ {
		for _, digits := range []float64{0, 1, 1.5, math.Pi, 9.99999996} {
			n := digits * math.Pow10(power)
			short, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'e', 6, 64), 64)
			if want, _ := json.Marshal(short); string(amount(n)) != string(want) {
				t.Errorf("%g: got %s, want %s", n, amount(n), want)
			}
		}
	}
}

func TestJSONOfKeysAndAHand(t *testing.T) {
	for _, c := range []struct{ keys, hand, want string }{
		{"", "一二三万", `{"hand":"123m"}`},
		{"hand=1z", "https://example.com/#hand=123m", `{"hand":"123m"}`},
		{"seen=5z", "白", `"waits":[{"tile":"5z","left":2,`},
		{"rules=riichi&self-draw=1&seat=S", "234567m345p45688s", `"payments":{"E":-1000,"S":2000,"W":-500,"N":-500}`},
		{"rules=mcr&draws=12", "123m345p24599s[999p]", `"discards":[{"tile":"5s",`},
		{"rules=riichi&riichi=1", "234m456p67s99s[345s]", `"error":{"code":"bad-fact",`},
		{"rules=%22%3C%5C%FF", "1m", `{"error":{"code":"not-in-rules",`},
		{"selfDraw=1", "1m", `"message":"There is no option “selfDraw”."`},
		{"lang=tlh", "1m", `"message":"lang cannot be “tlh”.`},
		{"lang=ja&theme=dark", "1x", `は牌ではありません`},
		{"", "1m8z", `"column":3}}`},
	} {
		if got := JSON(c.keys, c.hand); !json.Valid([]byte(got)) || !strings.Contains(got, c.want) {
			t.Errorf("%s under %q: got %s, want valid JSON with %s", c.hand, c.keys, got, c.want)
		}
	}
}

func TestNothingHeavyIsImported(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{join .Imports " "}}`).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, heavy := range []string{"encoding/json", "fmt", "reflect", "regexp"} {
		if slices.Contains(strings.Fields(string(out)), heavy) {
			t.Errorf("%s is imported", heavy)
		}
	}
}
