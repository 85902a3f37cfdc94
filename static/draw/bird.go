package main

// bird is the one of bamboo: a crested peacock on a cane, its train sweeping down.
func bird() markup {
	return birdPerch() + birdTrain() + birdBody() + birdHead()
}

func birdPerch() markup {
	legs := join(from(23, 40).line(21, 49).line(18, 50), from(28, 41).line(27, 48).line(24, 49))
	return fill(lime,
		stick(28, 5.6).turned(80).moved(19.5, 52),
		blade(11, 55, 7, 60, 7, 67, 4), blade(12, 55, 15, 58, 15.5, 64, 3.6)) +
		stroke(red, 1.6, legs)
}

func birdTrain() markup {
	// A plume hangs from the origin and curls to the left, ending in an eye.
	plume := from(0, 0).cubic(5, 7, 7.5, 17, 5.5, 24).cubic(4, 29, -1, 30.5, -5, 30.5).
		cubic(-6.5, 26, -6, 22, -3.5, 18).cubic(-1, 14, 0, 8, -2.5, 1).closed()
	plumes := []struct{ angle, scale, x, y float64 }{
		{-50, 0.66, 37, 33},
		{14, 0.98, 37, 39},
		{-22, 0.98, 38, 36},
	}
	var art markup
	var eyes, pupils path
	for _, p := range plumes {
		place := func(shape path) path { return shape.scaled(p.scale, p.scale).turned(p.angle).moved(p.x, p.y) }
		art += edged(green, ivory, 0.9, place(plume))
		eyes = join(eyes, place(disc(3.5).moved(0, 23.3)))
		pupils = join(pupils, place(disc(2.2).moved(0, 23.3)))
	}
	return art + fill(gold, eyes) + fill(red, pupils)
}

func birdBody() markup {
	body := from(17.6, 15).cubic(18, 10, 25, 9, 27.4, 13).cubic(29, 16, 27, 19.5, 28.5, 22).
		cubic(31, 25, 39, 28, 41.5, 39).cubic(37, 43, 31, 43.5, 26, 42.3).
		cubic(17, 40, 13, 33, 16.6, 26).cubic(18, 23, 20.5, 21, 17.6, 18.3).closed()
	breast := from(19, 21.8).cubic(22, 25, 18.5, 33, 30, 42.9).cubic(18, 42, 12, 34, 16.6, 26).closed()
	wing := from(23.5, 29).cubic(24, 23.5, 31, 22.5, 36, 25).quad(43, 28.5, 52, 27).
		quad(50, 31, 45.5, 32).line(48.5, 33).quad(45, 36, 40.5, 35.8).line(43, 37.5).
		cubic(34, 41, 23, 37, 23.5, 29).closed()
	quills := join(from(33, 29).quad(39, 32.5, 45.5, 32), from(31, 32.5).quad(35, 35.5, 40.5, 35.8))
	return fill(green, body) + fill(red, breast) + edged(blue, ivory, 0.9, wing) + stroke(ivory, 0.9, quills)
}

func birdHead() markup {
	beak := from(18.2, 14.3).line(18.2, 18.4).line(10.8, 17.6).closed()
	crest := fan(from(0, 0).cubic(-4.6, -11, 4.6, -11, 0, 0).closed(), 18, 52, 86).moved(25.3, 12)
	return fill(red, beak, crest) + fill(ivory, disc(2).moved(22, 15)) + fill(black, disc(1.1).moved(21.8, 15))
}
