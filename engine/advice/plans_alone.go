package advice

import "github.com/tingpai/tingpai/engine"

// Plans returns every plan of a 3n+1 hand, however unlikely, in the order of [Advice.Plans].
// It spares the work of the odds. Any other hand has none. The errors are those of [Advise].
func Plans(s Situation) (plans []Plan, err error) {
	w, err := Begin(s)
	if err != nil || w.position.Stage() != engine.Waiting {
		return nil, err
	}
	c := w.consult()
	if c == nil {
		return nil, nil
	}
	for _, p := range c.Plans(0) {
		plans = append(plans, planOf(c, &p))
	}
	return plans, nil
}
