package main

// animalTiles are Singapore's four. Each hunter shares a colour of lettering with its prey.
func animalTiles(font glyphs) []markup {
	letter := func(char rune, c ink) markup { return fill(c, font.write(char, box{17, 5, 43, 29}, 0.2)) }
	return []markup{cat() + letter('貓', red), rat() + letter('鼠', red), rooster() + letter('雞', green), centipede() + letter('蜈', green)}
}

// bothSides joins a drawing's right half and its mirror image.
func bothSides(half path) path { return join(half, half.mirrored()) }

func cat() markup {
	const x, y = 30, 53
	ear := from(4, -12).line(16, -20).line(17.5, -4).closed()
	whiskers := join(from(9, 5).line(24, 2), from(9, 8).line(23, 10.5))
	return fill(orange, bothSides(ear).moved(x, y)) + fill(orange, disc(18).scaled(1, 0.84).moved(x, y)) +
		fill(ivory, disc(8).scaled(1, 0.75).moved(x, y+7)) +
		fill(black, bothSides(disc(2.6).moved(7.5, -2)).moved(x, y)) +
		fill(red, from(-2.6, 2.4).line(2.6, 2.4).line(0, 5.8).closed().moved(x, y)) +
		stroke(brown, 1.1, bothSides(whiskers).moved(x, y), bothSides(from(0, 5.6).quad(1, 10, 4.6, 8.4)).moved(x, y))
}

func rat() markup {
	body := from(6, 57).cubic(14, 46, 22, 46, 26, 46).cubic(36, 38, 50, 46, 48, 57).quad(47, 61, 42, 61).line(16, 61).closed()
	return stroke(pink, 1.8, from(47, 57).cubic(58, 60, 54, 68, 42, 67).quad(30, 65, 22, 68)) +
		fill(slate, body) + edged(blush, slate, 1.8, disc(6).moved(22, 43)) +
		fill(ivory, disc(1.7).moved(15, 53.5)) + fill(pink, disc(2).moved(6.4, 57.2)) +
		stroke(pink, 1.8, from(21, 61).line(17, 63.5), from(39, 61).line(35, 63.5))
}

func rooster() markup {
	body := from(14, 40).cubic(15, 34, 24, 34, 25, 41).cubic(26, 48, 32, 50, 41, 47).cubic(42, 58, 34, 63, 27, 62).cubic(16, 61, 13, 52, 14, 40).closed()
	return fill(green, blade(36, 52, 38, 30, 53, 36, 7), blade(37, 53, 48, 36, 55, 48, 6), blade(37, 55, 50, 46, 52, 60, 5)) +
		stroke(brown, 1.6, from(25, 61).line(24, 68).line(20, 68.5), from(31, 61).line(32, 68).line(28, 68.5)) +
		fill(red, disc(2.8).moved(15, 34.5), disc(3).moved(19.5, 33), disc(2.8).moved(23.5, 35), disc(2.6).scaled(0.8, 1.4).moved(13.4, 45.5)) +
		fill(orange, body) + fill(gold, from(14.4, 38.4).line(8, 41).line(14, 43).closed(), blade(21, 52, 27, 59, 37, 52, 6)) +
		fill(black, disc(1.4).moved(18, 39.6))
}

func centipede() markup {
	var body, legs path
	for _, s := range []struct{ x, y, angle float64 }{
		{46, 63, 80}, {39, 63.5, 95}, {32.5, 62, 115}, {28, 57, 160}, {28.5, 50.5, 200}, {31, 44.5, 180}, {27, 39.5, 115},
	} {
		body = join(body, disc(3.9).moved(s.x, s.y))
		legs = join(legs, from(-8.5, 1.5).quad(0, -2, 8.5, 1.5).turned(s.angle).moved(s.x, s.y))
	}
	return stroke(orange, 1.5, legs, from(17, 38).quad(12, 33, 7, 35), from(17, 41).quad(11, 43, 8, 48)) +
		edged(brown, ivory, 0.6, body) + fill(red, disc(4.6).moved(19.5, 39.5)) + fill(ivory, disc(1.1).moved(18, 38.2))
}
