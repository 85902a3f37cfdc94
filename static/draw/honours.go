package main

func honourTiles(font glyphs) []markup {
	return []markup{
		fill(black, font.write('東', box{6.5, 11, 53.5, 66}, 1.5)),
		fill(black, font.write('南', box{9, 11, 51, 65}, 1.4)),
		fill(black, font.write('西', box{8, 17, 52, 61}, 1.7)),
		fill(black, font.write('北', box{7, 15, 53, 62}, 2.1)),
		whiteDragon(),
		fill(green, font.write('發', box{6, 12, 54, 65}, 1.1)),
		fill(red, font.write('中', box{9, 8, 51, 68}, 2.9)),
	}
}

// whiteDragon is a frame around a thinner one with notched corners.
func whiteDragon() markup {
	const x, y, notch = 11.5, 20, 4.5
	inner := from(notch-x, -y).
		line(x-notch, -y).quad(x-notch, notch-y, x, notch-y).
		line(x, y-notch).quad(x-notch, y-notch, x-notch, y).
		line(notch-x, y).quad(notch-x, y-notch, -x, y-notch).
		line(-x, notch-y).quad(notch-x, notch-y, notch-x, -y).closed()
	return stroke(blue, 3.8, box{-16.5, -25, 16.5, 25}.rounded(2.5).moved(midX, midY)) +
		stroke(blue, 1.6, inner.moved(midX, midY))
}
