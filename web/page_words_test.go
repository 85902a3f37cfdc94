//go:build !js

package web

import (
	"bytes"
	"testing"
)

func TestTheWasmHasOnlyTheEnglish(t *testing.T) {
	_, wasm := realSite(t).fileEnding(t, ".wasm")
	for words, want := range map[string]bool{"Tap in your tiles": true, "点出你的手牌": false, "點出你的手牌": false, "手牌をタップして入力": false} {
		if bytes.Contains(wasm, []byte(words)) != want {
			t.Errorf("%s is in it: %t", words, !want)
		}
	}
}

func TestAFrameFetchesOnlyItsLanguage(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "embed=1&view=answer&hand=23m55p")
	b.says(".headline", "Waiting for")
	english := h.fetches(".json")
	b.speak("ja-JP")
	b.reload()
	if b.says(".headline", "一萬、四萬待ち"); english != 0 || h.fetches(".json") != 1 {
		t.Errorf("English took %d files of words, and Japanese %d", english, h.fetches(".json"))
	}
}

func TestTheLanguageChangesOffline(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "hand=23m55p")
	b.says(".offline", "Works offline")
	h.stop()
	b.reload()
	b.press("Settings")
	for _, c := range [][2]string{{"日本語", "言語モデル"}, {"繁體中文", "語言模型"}, {"English", "Large print"}, {"日本語", "大きい文字"}} {
		b.press(c[0])
		b.says("dialog", c[1])
	}
	b.reload()
	b.says(".headline", "あと 9 枚")
}

func TestALanguageThatCannotBeFetchedLeavesThePageAsItWas(t *testing.T) {
	t.Parallel()
	b, site := privateTab(t), realSite(t).Handler()
	h := newHost(t, intercept(".json", errorPage, site))
	b.open(h.URL + "/#hand=23m55p&lang=zh")
	b.says("body", "简体中文 could not be loaded")
	b.waitsFor("14m")
	h.serve(site)
	b.press("Settings")
	b.press("简体中文")
	b.says("dialog", "大字")
}
