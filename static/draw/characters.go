package main

const wan stamp = "w"

func defineWan(font glyphs) markup {
	return wan.define(font.write('萬', box{10.5, 35.5, 49.5, 70}, 0.8))
}

func characterTiles(font glyphs) []markup {
	numerals := []struct {
		char   rune
		area   box
		weight float64
	}{
		{'一', box{10, 17, 50, 25}, 1.6},
		{'二', box{11, 10, 49, 30.5}, 2.8},
		{'三', box{11, 6.5, 49, 32.5}, 2.8},
		{'四', box{13, 9, 48, 32.5}, 1.6},
		{'伍', box{11, 5, 49, 33}, 1.7},
		{'六', box{11, 5, 49, 33}, 2.1},
		{'七', box{11, 5, 48, 32.5}, 2.1},
		{'八', box{10, 7, 51, 32.5}, 2.2},
		{'九', box{11, 5, 49, 33}, 1.9},
	}
	tiles := make([]markup, len(numerals))
	for i, n := range numerals {
		tiles[i] = fill(black, font.write(n.char, n.area, n.weight)) + wan.at(red, 0, 0)
	}
	return tiles
}
