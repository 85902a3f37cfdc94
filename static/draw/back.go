package main

// tileBack is a tile face down: the jade layer on top of the ivory one.
func tileBack() markup {
	const y = 36.5
	top := box{1.5, 1.5, 58.5, 71.5}
	return edged(ivorySide, warmEdge, 1, box{1.5, 20, 58.5, 78.5}.rounded(7)) +
		edged(jadeDark, jadeDark, 1, box{1.5, 1.5, 58.5, 74}.rounded(7)) +
		fill(jade, top.inset(0.4).rounded(6.6)) +
		stroke(jadeLight, 1, top.inset(5.5).rounded(3.5), rosette(8, 12, 16.6).moved(midX, y)) +
		fill(jadeLight, sparkle(8).moved(midX, y))
}
