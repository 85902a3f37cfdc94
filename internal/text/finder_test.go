package text

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestGamesAreFoundAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"卡五星": "kawuxing", "ka wu xing": "kawuxing", "Kǎwǔxīng": "kawuxing", "ＳＨＡＮＸＩ": "shanxi", "貴陽": "guizhou", "zhuo'ji": "guizhou",
		"长春麻将": "changchun", "Singapore mahjong": "singapore", "xinjiapo": "singapore", "hong kong": "hongkong", "guobiao": "mcr",
		"three players": "kawuxing sanma", "三人": "kawuxing sanma", "湖北": "wuhan kawuxing", "雀魂": "riichi sanma", "Mahjong Soul": "riichi sanma",
		"M-League": "riichi", "poker": "",
	} {
		var found []string
		for _, preset := range engine.Presets() {
			if Finds(typed, preset, "") {
				found = append(found, preset.String())
			}
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%s finds %q", typed, got)
		}
	}
	if !Finds("grandma", engine.Family, "Grandma’s") {
		t.Error("a table's own name is not found")
	}
}
