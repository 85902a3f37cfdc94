package advice

import "github.com/tingpai/tingpai/engine"

// AdviseQuickly decides as Advise does, with or without the coach. It leaves out the
// odds wherever the coach decides, and then also the calls of other tiles than those given.
func AdviseQuickly(s Situation, coached bool, thrown engine.TileSet) Advice {
	w, err := Begin(s)
	if err != nil {
		panic(err)
	}
	w.uncoached, w.withoutOdds, w.onlyCalls = !coached, coached, thrown
	w.Step()
	return w.Advice()
}
