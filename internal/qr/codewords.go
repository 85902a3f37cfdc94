package qr

// By version at level L: the number of blocks, and of check bytes in each.
var (
	blockCounts = [largest + 1]uint8{1: 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12}
	checkCounts = [largest + 1]uint8{1: 7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26}
)

// codewords fills a symbol's room, in bytes, with the text and its check bytes,
// in the order in which they are drawn.
func codewords(text string, v version, room int) (words []byte, fits bool) {
	blocks, checks := int(blockCounts[v]), int(checkCounts[v])
	size := room - blocks*checks
	data := segment(text, v)
	if len(data) > size {
		return nil, false
	}
	for i := 0; len(data) < size; i++ {
		data = append(data, "\xec\x11"[i%2])
	}

	// The blocks are interleaved, and the last few are longer by a byte.
	words = make([]byte, room)
	length, short := size/blocks, blocks-size%blocks
	divisor := generator(checks)
	for b := range blocks {
		block := data[:length]
		for i, word := range block {
			words[i*blocks+b] = word
		}
		if b >= short {
			block = data[:length+1]
			words[length*blocks+b-short] = block[length]
		}
		for i, word := range remainder(block, divisor) {
			words[size+i*blocks+b] = word
		}
		data = data[len(block):]
	}
	return words, true
}

// segment writes the mode, the length, the text and the terminator. The first
// and last are four bits each, so everything between moves by half a byte.
func segment(text string, v version) []byte {
	const byteMode, firstWithLongCount = 0b0100, 10
	body := []byte{byte(len(text) >> 8), byte(len(text))}
	if v < firstWithLongCount {
		body = body[1:]
	}
	data := []byte{byteMode << 4}
	for i, b := range append(body, text...) {
		data[i] |= b >> 4
		data = append(data, b<<4)
	}
	return data
}

// generator returns the Reed-Solomon polynomial of a degree, highest power first.
func generator(degree int) []byte {
	product := make([]byte, degree+1)
	product[0] = 1
	root := byte(1)
	for range degree {
		for i := degree; i > 0; i-- {
			product[i] ^= times(product[i-1], root)
		}
		root = times(root, 2)
	}
	return product
}

func remainder(block, divisor []byte) []byte {
	rest := make([]byte, len(block)+len(divisor)-1)
	copy(rest, block)
	for i := range block {
		factor := rest[i]
		for j, coefficient := range divisor {
			rest[i+j] ^= times(coefficient, factor)
		}
	}
	return rest[len(block):]
}

// times multiplies in GF(256), modulo x⁸ + x⁴ + x³ + x² + 1.
func times(a, b byte) (product byte) {
	for ; b != 0; b >>= 1 {
		product ^= a * (b & 1)
		a = a<<1 ^ a>>7*0x1d
	}
	return product
}
