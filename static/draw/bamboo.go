package main

const (
	longStick  stamp = "l"
	shortStick stamp = "s"
)

// stick is an upright cane centred on the origin, with a joint at each end and
// in the middle and a groove along each section.
func stick(length, width float64) path {
	end, joint, waist := length/2, width/2, width*0.2
	knuckle := width * 0.13
	shoulder := end - 2*knuckle
	// The right side, from the top down. Half a turn gives the left.
	side := path{}.
		quad(joint, -end, joint, -shoulder).
		cubic(waist, 2*knuckle-shoulder, waist, -2.4*knuckle, joint*0.94, -knuckle/2).
		line(joint*0.94, knuckle/2).
		cubic(waist, 2.4*knuckle, waist, shoulder-2*knuckle, joint, shoulder).
		quad(joint, end, 0, end)
	groove := petal(shoulder-knuckle, width*0.17).mirrored().moved(0, -knuckle)
	return join(from(0, -end), side, side.turned(180).closed(), groove.around(2))
}

func defineSticks() markup {
	return longStick.define(stick(28.5, 11)) + shortStick.define(stick(19.6, 10))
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
		upper, lower        = 23, 54.5
		top, middle, bottom = 17.3, 38.3, 59.3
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
		eightOfBamboo(upper, lower),
		sticks(shortStick, []pip{
			{green, 16, top}, {red, 30, top}, {green, 44, top},
			{green, 16, middle}, {red, 30, middle}, {green, 44, middle},
			{green, 16, bottom}, {red, 30, bottom}, {green, 44, bottom},
		}),
	}
}

// eightOfBamboo is a W over an M, each of two uprights and two leaning sticks.
func eightOfBamboo(upper, lower float64) markup {
	const lean, drop = 38, 3.4
	upright, leaning := stick(28.5, 9), stick(25, 8)
	return fill(green,
		leaning.turned(lean).moved(22.6, upper+drop), leaning.turned(-lean).moved(37.4, upper+drop),
		leaning.turned(-lean).moved(22.6, lower-drop), leaning.turned(lean).moved(37.4, lower-drop),
		upright.moved(11.5, upper), upright.moved(48.5, upper),
		upright.moved(11.5, lower), upright.moved(48.5, lower))
}
