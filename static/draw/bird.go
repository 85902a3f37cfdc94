package main

// bird is the one of bamboo: a crested peacock on a cane, its train sweeping down.
func bird() markup {
	return birdPerch() + birdTrain() + birdBody() + birdHead()
}

func birdPerch() markup {
	legs := join(from(23, 40).line(21, 49).line(18, 50), from(28, 41).line(27, 48).line(24, 49))
	cane := join(from(7.5, 53.4).line(13, 52.3), from(17.2, 51.4).line(27, 49.4))
	return stroke(lime, 3.4, cane) +
		fill(green, blade(14, 54, 8, 58, 6.5, 66, 4.2), blade(14.6, 54, 17, 58, 15, 65, 3.8)) +
		stroke(red, 1.7, legs)
}

func birdTrain() markup {
	// A plume hangs from the origin and curls to the left, ending in an eye.
	plume := from(1, 0).cubic(5, 7, 7, 16, 5.4, 23.5).cubic(4, 29, -1, 30.5, -5, 31).
		cubic(-6.2, 26, -6, 22, -3.8, 18).cubic(-1.6, 14, -1, 8, -3.5, 1).closed()
	plumes := []struct{ angle, scale, x, y float64 }{
		{-48, 0.82, 35, 32.5},
		{22, 0.96, 34.5, 39},
		{-11, 1.08, 36, 35},
	}
	var art markup
	var eyes, pupils path
	for _, p := range plumes {
		place := func(shape path) path { return shape.scaled(p.scale, p.scale).turned(p.angle).moved(p.x, p.y) }
		art += edged(green, ivory, 0.9, place(plume))
		eyes = join(eyes, place(disc(3.3).moved(-0.2, 23.5)))
		pupils = join(pupils, place(disc(2).moved(-0.2, 23.5)))
	}
	return art + fill(gold, eyes) + fill(blue, pupils)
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
	beak := from(18.2, 14.3).line(18.2, 18.4).line(11.4, 18).closed()
	crest := fan(from(0, 0).cubic(-4.6, -11, 4.6, -11, 0, 0).closed(), 34, 68, 102).moved(25.6, 12.4)
	return fill(red, beak, crest) + fill(ivory, disc(1.8).moved(22, 15)) + fill(black, disc(1.1).moved(21.8, 15))
}
