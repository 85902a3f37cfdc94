// Package qr makes QR codes (ISO/IEC 18004) in byte mode at error level L. It
// exists because the libraries bring fmt and image into the page's download.
package qr

// QuietZone is the width, in modules, of the light border that a reader needs
// around a code.
const QuietZone = 4

// Encode returns the smallest code that holds the text, as rows of modules with
// true for dark and without the quiet zone. It fails past 1,273 bytes.
func Encode(text string) (modules [][]bool, ok bool) {
	unmasked, ok := place(text)
	if !ok {
		return nil, false
	}
	least := 0
	for m := range masks {
		candidate := unmasked.masked(m)
		if p := penalty(candidate); modules == nil || p < least {
			modules, least = candidate, p
		}
	}
	return modules, true
}

// version is a size of code, from 1.
type version int

const largest version = 25

func (v version) side() int { return 17 + 4*int(v) }

// place lays the text out in the smallest symbol that has room for it.
func place(text string) (symbol, bool) {
	for v := version(1); v <= largest; v++ {
		s := newSymbol(v)
		path := s.path()
		if words, fits := codewords(text, v, len(path)/8); fits {
			for i, at := range path[:8*len(words)] {
				s.dark[at.y][at.x] = words[i/8]<<(i%8)&0x80 != 0
			}
			return s, true
		}
	}
	return symbol{}, false
}
