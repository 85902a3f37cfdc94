package score

// House is a table's changes to a way of scoring. The zero House changes nothing.
type House struct {
	Minimum, Cap Setting // in the table's Unit; 0 is none
	Values       Values
}

// Setting is a number, or the lack of one.
type Setting struct {
	N   int
	Set bool
}

// Values gives some items other values; 0 turns an item off. It is comparable.
type Values struct{ text string }
