package main

// joker is 百搭 reversed out of a purple plaque, so that it cannot pass for a playing tile.
func joker(font glyphs) markup {
	plaque := from(30, 4.5).
		cubic(35, 8.5, 48.5, 7, 48.5, 20).line(48.5, 55).cubic(48.5, 68, 35, 66.5, 30, 70.5).
		cubic(25, 66.5, 11.5, 68, 11.5, 55).line(11.5, 20).cubic(11.5, 7, 25, 8.5, 30, 4.5).closed()
	return edged(purple, gold, 1.6, plaque) +
		fill(ivory, font.write('百', box{18, 13, 42, 35.5}, 0.9), font.write('搭', box{16.5, 37.5, 43.5, 61.5}, 0.7)) +
		fill(gold, sparkle(6).scaled(0.6, 1).moved(7, 37.5), sparkle(6).scaled(0.6, 1).moved(53, 37.5))
}
