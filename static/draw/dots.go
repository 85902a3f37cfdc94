package main

const (
	dot       stamp = "d"
	dotRadius       = 20.0
)

// pip is one dot or one stick of a suit tile.
type pip struct {
	ink  ink
	x, y float64
}

// defineDot is a blossom in a ring, mostly ink so that its colour survives at small sizes.
func defineDot() markup {
	return dot.define(join(ring(dotRadius, 14.4), rosette(6, 9, 14), disc(3.6).mirrored()))
}

func dots(radius float64, pips []pip) markup {
	var art markup
	for _, p := range pips {
		art += dot.scaledAt(p.ink, p.x, p.y, radius/dotRadius)
	}
	return art
}

func dotTiles() []markup {
	return []markup{
		oneOfDots(),
		dots(13.4, []pip{{green, 30, 22}, {blue, 30, 53.5}}),
		dots(10.2, []pip{{blue, 17.5, 19.5}, {red, 30, 38.5}, {green, 42.5, 57.5}}),
		dots(10.4, []pip{
			{blue, 18, 24}, {green, 42, 24},
			{green, 18, 54}, {blue, 42, 54},
		}),
		dots(9.4, []pip{
			{blue, 16.5, 21}, {green, 43.5, 21},
			{red, 30, 39},
			{green, 16.5, 57}, {blue, 43.5, 57},
		}),
		dots(8.8, []pip{
			{green, 20, 16.5}, {green, 40, 16.5},
			{red, 20, 41.5}, {red, 40, 41.5},
			{red, 20, 60.3}, {red, 40, 60.3},
		}),
		dots(7.6, []pip{
			{green, 15.3, 15.5}, {green, 30, 21.8}, {green, 44.7, 28.1},
			{red, 20.5, 45.6}, {red, 39.5, 45.6},
			{red, 20.5, 62}, {red, 39.5, 62},
		}),
		dots(7.6, []pip{
			{blue, 20.5, 13.3}, {blue, 39.5, 13.3},
			{blue, 20.5, 29.5}, {blue, 39.5, 29.5},
			{blue, 20.5, 45.7}, {blue, 39.5, 45.7},
			{blue, 20.5, 61.9}, {blue, 39.5, 61.9},
		}),
		dots(7.7, []pip{
			{blue, 13.6, 20.5}, {blue, 30, 20.5}, {blue, 46.4, 20.5},
			{red, 13.6, 40}, {red, 30, 40}, {red, 46.4, 40},
			{green, 13.6, 59.5}, {green, 30, 59.5}, {green, 46.4, 59.5},
		}),
	}
}

// oneOfDots is a medallion: a scalloped rim, a wreath of petals and a red heart.
func oneOfDots() markup {
	rim := join(rosette(16, 22, 25.4), disc(19).mirrored())
	wreath := join(disc(17.6), disc(10.6).mirrored(), petal(6, 3.4).mirrored().moved(0, -11).around(12))
	return fill(green, rim.moved(midX, midY)) +
		fill(blue, wreath.moved(midX, midY)) +
		dot.scaledAt(red, midX, midY, 9.2/dotRadius)
}
