package main

const (
	longStick  stamp = "l"
	shortStick stamp = "s"
)

// stick is an upright cane centred on the origin, with a joint at each end and
// in the middle and a groove along each section.
func stick(length, width float64) path {
	end, joint, shaft := length/2, width/2, width*0.33
	knuckle := width * 0.1
	shoulder := end - 2.2*knuckle
	// The right side, from the top down. Half a turn gives the left.
	side := path{}.
		line(shaft, -end).cubic(joint+knuckle/2, -end, joint+knuckle/2, -shoulder, shaft+knuckle/2, -shoulder).
		quad(shaft-knuckle, -end/2, shaft+knuckle/2, -knuckle).
		cubic(joint+knuckle/2, -knuckle, joint+knuckle/2, knuckle, shaft+knuckle/2, knuckle).
		quad(shaft-knuckle, end/2, shaft+knuckle/2, shoulder).
		cubic(joint+knuckle/2, shoulder, joint+knuckle/2, end, shaft, end)
	slot := width * 0.075
	groove := box{-slot, 1.5 * knuckle, slot, shoulder - knuckle/2}.rounded(slot).mirrored()
	return join(from(-shaft, -end), side, side.turned(180).closed(), groove.around(2))
}

func defineSticks() markup {
	return longStick.define(stick(28.5, 11.4)) + shortStick.define(stick(19, 10.4))
}

func sticks(kind stamp, pips []pip) markup {
	var art markup
	for _, p := range pips {
		art += kind.at(p.ink, p.x, p.y)
	}
	return art
}

func bambooTiles() []markup {
	const (
		upper, lower        = 22.5, 54.5
		top, middle, bottom = 16.9, 38.2, 59.5
	)
	return []markup{
		bird(),
		sticks(longStick, []pip{{green, 30, upper}, {green, 30, lower}}),
		sticks(longStick, []pip{{green, 30, upper}, {green, 18.5, lower}, {green, 41.5, lower}}),
		sticks(longStick, []pip{
			{green, 19.5, upper}, {green, 40.5, upper},
			{green, 19.5, lower}, {green, 40.5, lower},
		}),
		sticks(longStick, []pip{
			{green, 16, upper}, {green, 44, upper},
			{red, 30, (upper + lower) / 2},
			{green, 16, lower}, {green, 44, lower},
		}),
		sticks(longStick, []pip{
			{green, 15.5, upper}, {green, 30, upper}, {green, 44.5, upper},
			{green, 15.5, lower}, {green, 30, lower}, {green, 44.5, lower},
		}),
		sticks(shortStick, []pip{
			{red, 30, top},
			{green, 16, middle}, {green, 30, middle}, {green, 44, middle},
			{green, 16, bottom}, {green, 30, bottom}, {green, 44, bottom},
		}),
		eightOfBamboo(),
		sticks(shortStick, []pip{
			{green, 16, top}, {red, 30, top}, {green, 44, top},
			{green, 16, middle}, {red, 30, middle}, {green, 44, middle},
			{green, 16, bottom}, {red, 30, bottom}, {green, 44, bottom},
		}),
	}
}

// eightOfBamboo is a W over an M, each of two uprights and two leaning sticks.
func eightOfBamboo() markup {
	const (
		// Lower than the other sticks, to leave the corner to the page's index.
		upper, lower = 25.5, 55.5
		lean, drop   = 31, 0.2
	)
	upright, leaning := stick(26.5, 10), stick(25, 9.2)
	return fill(green,
		leaning.turned(lean).moved(22.6, upper+drop), leaning.turned(-lean).moved(37.4, upper+drop),
		leaning.turned(-lean).moved(22.6, lower-drop), leaning.turned(lean).moved(37.4, lower-drop),
		upright.moved(11.2, upper), upright.moved(48.8, upper),
		upright.moved(11.2, lower), upright.moved(48.8, lower))
}
