package main

// flowerTiles are the four seasons, lettered in red, and the four plants, in blue.
func flowerTiles(font glyphs) []markup {
	flowers := []struct {
		char   rune
		ink    ink
		weight float64
		motif  markup
	}{
		{'春', red, 0.7, butterfly()},
		{'夏', red, 0.6, lotus()},
		{'秋', red, 0.9, mapleLeaf()},
		{'冬', red, 1.1, snowflake()},
		{'梅', blue, 0.7, plumBranch()},
		{'蘭', blue, 0.2, orchid()},
		{'竹', blue, 1.2, bambooGrove()},
		{'菊', blue, 0.6, chrysanthemum()},
	}
	tiles := make([]markup, len(flowers))
	for i, f := range flowers {
		tiles[i] = f.motif + fill(f.ink, font.write(f.char, box{15.5, 5, 44.5, 33}, f.weight))
	}
	return tiles
}

func butterfly() markup {
	place := func(half path) path { return join(half, half.mirrored()).turned(18).moved(31, 51) }
	forewing := from(0.8, 0).cubic(3, -9, 12, -15, 16, -12).cubic(18, -8, 13, 1.5, 0.8, 0).closed()
	hindwing := from(0.8, 0.6).cubic(14, -1, 15, 9, 9, 12.5).cubic(4, 14, 1.5, 7, 0.8, 0.6).closed()
	feeler := from(0, -4).quad(1, -10, 3.6, -12)
	return fill(lime, blade(13, 69, 11, 60, 6, 55, 4), blade(13, 69, 17, 65, 24, 67, 3.4),
		blade(45, 69, 47, 61, 54, 57, 4.4), blade(45, 69, 45, 66, 41, 66, 1.6)) +
		fill(gold, place(hindwing)) + fill(pink, place(forewing)) +
		fill(ivory, place(disc(2.2).moved(11, -7.4))) +
		stroke(brown, 0.9, place(feeler)) +
		fill(brown, petal(15, 3.4).moved(0, 9).turned(18).moved(31, 51))
}

func lotus() markup {
	const x, y = 30, 61
	pad := from(7, 63).cubic(12, 56, 48, 56, 53, 63).cubic(51, 67, 43, 68.5, 36, 69).line(31, 64.5).
		line(28, 69).cubic(18, 69, 9, 67, 7, 63).closed()
	return fill(green, pad) +
		edged(blush, ivory, 0.7, fan(petal(23, 10), -70, 70, -22, 22).moved(x, y)) +
		edged(pink, ivory, 0.9, fan(petal(23, 11), -45, 45).moved(x, y)) +
		edged(pink, ivory, 0.9, petal(26, 13).moved(x, y))
}

func mapleLeaf() markup {
	place := func(p path) path { return p.turned(14).moved(29, 58) }
	lobes := join(petal(23, 10), fan(petal(21, 9), -42, 42), fan(petal(17, 8), -84, 84), fan(petal(10, 5), -128, 128))
	veins := join(fan(from(0, 0).line(0, -15), -42, 0, 42), fan(from(0, 0).line(0, -11), -84, 84))
	return fill(orange, place(lobes)) + stroke(gold, 0.9, place(veins)) +
		stroke(brown, 1.5, place(from(0, 0).quad(0.5, 7, -2.5, 11)))
}

func snowflake() markup {
	const x, y = 30, 52.5
	arm := join(from(0, -5).line(0, -16), from(-4, -13.4).line(0, -9.8).line(4, -13.4), from(0, -5).line(4.3, -2.5))
	return stroke(sky, 2.1, arm.around(6).moved(x, y)) +
		fill(sky, sparkle(3.6).moved(9, 41), sparkle(3).moved(51, 40), sparkle(3.4).moved(50, 65), sparkle(2.6).moved(10, 64))
}

func plumBranch() markup {
	var petals, hearts path
	for i, b := range []struct{ x, y, size float64 }{{19, 47, 1}, {41, 57, 1.1}, {44, 40, 0.62}} {
		place := func(p path) path { return p.scaled(b.size, b.size).turned(25*float64(i)).moved(b.x, b.y) }
		petals = join(petals, place(rosette(5, 5, 12.6)))
		hearts = join(hearts, place(disc(2.5)))
	}
	bough := from(8, 67).line(21, 62).line(30, 50).line(42, 42)
	twigs := join(from(21, 62).line(38, 58), from(18, 63).line(18, 50), from(30, 50).line(32, 40), from(22, 62).line(28, 67))
	return stroke(brown, 2.8, bough) + stroke(brown, 1.5, twigs) +
		fill(pink, petals, disc(2.2).moved(32, 39), disc(2).moved(29, 67.5)) + fill(gold, hearts)
}

func orchid() markup {
	bloom := join(fan(petal(10.5, 5), 0, -72, 72), fan(petal(9, 4.6), -144, 144))
	return fill(green,
		blade(27, 70, 19, 44, 6, 42, 3.6), blade(27, 70, 16, 55, 6, 62, 3.2),
		blade(27, 70, 39, 52, 54, 63, 3.4), blade(27, 70, 28, 50, 36, 46, 1.8),
		blade(28, 70, 36, 63, 45, 68, 2.4), blade(27, 70, 26, 56, 22, 46, 1.8)) +
		fill(purple, bloom.turned(18).moved(41, 46), bloom.scaled(0.76, 0.76).turned(-14).moved(22, 43.5)) +
		fill(gold, disc(2).moved(41, 46), disc(1.6).moved(22, 43.5))
}

func bambooGrove() markup {
	canes := join(
		from(20, 68).line(20.4, 60), from(20.6, 54.6).line(21, 48), from(21.3, 42.6).line(21.6, 38.5))
	sprig := join(fan(petal(17, 5), 0, 76), petal(21, 5.6).turned(38))
	return stroke(lime, 4.6, canes) +
		fill(green,
			sprig.turned(80).moved(31, 41), sprig.scaled(0.76, 0.76).turned(72).moved(33, 58),
			sprig.scaled(0.68, 0.68).turned(196).moved(18.5, 47)) +
		stroke(green, 1.1, from(22, 45.3).quad(26, 41, 31, 41), from(21, 57.3).quad(27, 55.5, 33, 58),
			from(17.5, 57.2).line(23.5, 57.5), from(18.2, 45.2).line(24.2, 45.5))
}

func chrysanthemum() markup {
	const x, y = 30, 50.5
	leaf := join(petal(17, 7), fan(petal(12, 5), -28, 28))
	return fill(green, leaf.turned(-106).moved(23, 62), leaf.turned(106).moved(37, 62)) +
		fill(orange, rosette(14, 11.6, 17.2).moved(x, y)) +
		edged(gold, orange, 0.7, from(0, 0).cubic(-6, -15.5, 6, -15.5, 0, 0).around(12).moved(x, y)) +
		fill(red, disc(3.2).moved(x, y))
}
