package advice

// AdviseWithout leaves out the coach, or else the odds wherever the coach decides.
func AdviseWithout(s Situation, coach bool) Advice {
	w, err := Begin(s)
	if err != nil {
		panic(err)
	}
	w.uncoached, w.withoutOdds = coach, !coach
	w.Step()
	return w.Advice()
}
