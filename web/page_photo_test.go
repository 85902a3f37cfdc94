//go:build !js

package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/internal/photo/phototest"
)

const photographed = "234m456p5578s 777z"

func jpegOf(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, picture, nil))
	return file.Bytes()
}

func handOnTable(t testing.TB, width, height int, degrees float64) []byte {
	tile := 0.06 * float64(max(width, height)) / float64(width)
	return jpegOf(t, phototest.Table(width, height, phototest.Row{Notation: photographed, X: 0.5, Y: 0.55, Tile: tile, Degrees: degrees}))
}

// hold makes window.carried, a DataTransfer with one file.
func (b *tab) hold(file []byte) {
	b.run(`window.carried = new DataTransfer();
		carried.items.add(new File([Uint8Array.fromBase64("` + base64.StdEncoding.EncodeToString(file) + `")], "hand.jpg", {type: "image/jpeg"}))`)
}

const giveToInput = `all("input[data-photo]")[0].files = carried.files; all("input[data-photo]")[0].dispatchEvent(new Event("change", {bubbles: true}))`

func (b *tab) givePhoto(file []byte) {
	b.hold(file)
	b.run(giveToInput)
}

func (b *tab) reviews(notation string) {
	b.t.Helper()
	b.expect(`all("[data-review]").length + values("data-tile", "[data-review]")`, "1"+strings.Join(tilesOf(b.t, notation), " "))
}

func TestAPhotoIsReviewedAndUsed(t *testing.T) {
	t.Parallel()
	b, h := privateTab(t), newHost(t, withPolicy(realSite(t).Handler()))
	b.beforeScripts(countViolations + `HTMLInputElement.prototype.click = function () { window.chooser = this.dataset }`)
	b.open(h.URL)
	b.says(".offline", "Works offline")
	b.tapKeys("19m")
	b.press("Read a photo of your hand")
	if b.until(`"photo" in chooser`); h.fetches(".bin") != 0 {
		t.Error("the reader was fetched before its first use")
	}
	b.givePhoto(handOnTable(t, 1600, 1200, 3))
	b.reviews(photographed)
	b.until(`all("[data-review] canvas").every((c) => new Set(c.getContext("2d").getImageData(0, 0, c.width, c.height).data).size > 50)`)
	b.holds("19m")

	b.tap(`[data-review] [data-tile="2m"]`)
	b.tap(`.guesses [aria-label="5 of Characters"]`)
	b.tap(`[data-review] [data-tile="8s"]`)
	b.press("Remove")
	b.press("Add a tile")
	b.tap(`.guesses [aria-label="6 of Bamboo"]`)
	b.reviews("534m456p557s777z6s")
	b.press("Use these")
	b.holds("345m456p5567s")
	b.waitsFor("58s")
	b.press("Undo")
	b.holds("19m")
	b.expect(`[violations, JSON.stringify(localStorage).length < 2000]`, "0,true")

	h.stop()
	b.reload()
	b.hold(handOnTable(t, 1600, 1200, 0))
	b.run(`document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: carried, bubbles: true}))`)
	b.reviews(photographed)
	b.run("history.back()")
	b.expect(`all("[data-review]").length`, "0")
	b.holds("19m")
}

func TestADroppedPhotoIsTurnedAsItsEXIFSays(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	// Each orientation says how the stored picture is to be turned.
	for orientation, stored := range map[byte][]byte{3: handOnTable(t, 4000, 3000, 180), 6: handOnTable(t, 3000, 4000, -90), 8: handOnTable(t, 900, 1200, 90)} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
		b.hold(slices.Insert(stored, 2, []byte(exif)...))
		b.run(`document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: carried, bubbles: true}))`)
		b.reviews(photographed)
		b.until(`all(".photo-row")[0].dataset.frame.split(" ")[2] > 800`) // the row runs across the picture
		b.press("Close")
	}
}

func TestWhatIsNoPhotoOfAHandLeavesTheHand(t *testing.T) {
	t.Parallel()
	b, site := privateTab(t), realSite(t).Handler()
	h := newHost(t, intercept(".bin", errorPage, site))
	b.open(h.URL + "/#hand=23m55p&embed=1")
	b.givePhoto([]byte("my diary"))
	b.says("dialog", "cannot open that file as a picture")
	b.run(`carried = new DataTransfer(); carried.items.add(new File([new Uint8Array(40e6 + 1)], "huge.jpg"));` + giveToInput)
	b.says("dialog", "at most 40 MB")
	empty := jpegOf(t, phototest.Table(800, 600))
	b.givePhoto(empty)
	b.says("dialog", "could not be loaded")
	h.serve(site)
	b.givePhoto(empty)
	b.reviews("")
	b.says("[data-review]", "Stand the tiles in one row")
	b.press("Close")
	b.holds("23m55p")
}

func TestAPhotoGivenWhileThePageLoadsIsRead(t *testing.T) {
	t.Parallel()
	b := privateTab(t)
	h, finish := slowHost(t)
	b.begin(h.URL)
	b.says(".loading", "Loading")
	var file bytes.Buffer
	must(t, png.Encode(&file, phototest.Table(1200, 900, phototest.Row{Notation: photographed, X: 0.5, Y: 0.5, Tile: 0.06})))
	b.givePhoto(file.Bytes())
	finish()
	b.reviews(photographed)
}

func TestAPhotoIsReadWhereWorkersAreForbidden(t *testing.T) {
	t.Parallel()
	b, site := privateTab(t), realSite(t).Handler()
	b.open(newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "worker-src 'none'")
		site.ServeHTTP(w, r)
	})).URL + "/#embed=1")
	b.givePhoto(handOnTable(t, 1200, 900, 0))
	b.reviews(photographed)
}

func TestTheReadersDownload(t *testing.T) {
	if _, weights := realSite(t).fileEnding(t, ".bin"); len(weights) > 1_500_000 {
		t.Errorf("it is %d bytes", len(weights))
	}
}

func TestTheCameraCostsTheToolbarNoRow(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, link := range []string{"rules=sichuan&void=m", "rules=riichi", "rules=sichuan&void=m&lang=ja", "rules=riichi&lang=ja"} {
		b.adopt(h, "hand=789m123p1134567s&"+link)
		b.until(`all(".toolbar")[0].offsetHeight < 50`)
	}
}
