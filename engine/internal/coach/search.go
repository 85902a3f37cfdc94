package coach

import (
	"cmp"
	"math"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// The targets of each shape are listed in bands, the likeliest first. The next
// band always goes to the shape that promises most, until the budget is spent.

// lead is a shape, with how far its targets have been listed.
type lead struct {
	*shape
	below       float64 // every target with at least this weight is listed
	tried, wins float64
	yield       float64 // the sum of its targets' yields
	heaviest    float64 // of its targets that can win
	way         int     // its place among the coach's ways, once it is prepared
	ready       bool
	forced      []group // less those that are declared
	sets, pairs []option
}

// option is a group to try, with its weight if it has first pick of the held tiles.
type option struct {
	group
	weight, alike float64
}

// promise is the weight of the next band, by what the shape's targets have yielded so far.
func (l *lead) promise() float64 {
	if l.wins == 0 && l.tried >= patience {
		return 0
	}
	if l.below < l.heaviest*leastInShape {
		return 0
	}
	// A shape with many targets has more in its next band too.
	return l.below * (l.yield + 0.1) / (l.tried + 0.1) * math.Pow(1+l.wins, widthBonus)
}

func (c *coach) search() {
	shapes := shapesFor(c.Table, &c.Rules)
	leads, promises := make([]lead, 0, len(shapes)), make([]float64, 0, len(shapes))
	for i := range shapes {
		if l, fits := c.leadOf(&shapes[i]); fits {
			leads, promises = append(leads, l), append(promises, l.promise())
		}
	}
	for c.budget > 0 && len(leads) > 0 {
		next := slices.Index(promises, slices.Max(promises))
		if promises[next] <= max(negligible, c.heaviest*leastPromise) {
			return
		}
		c.listBand(&leads[next])
		promises[next] = leads[next].promise()
	}
}

// negligible is less than the weight of any hand that can still be collected.
const negligible = 1e-18

// leadOf fits a shape to the declared sets, and gives it the weight that none of its targets exceeds.
func (c *coach) leadOf(s *shape) (l lead, fits bool) {
	l = lead{shape: s, forced: slices.Clone(s.forced), below: 1.0001}
	for _, g := range c.declared {
		if !s.allows(g) {
			return l, false
		}
		l.forced = slices.DeleteFunc(l.forced, func(other group) bool { return other == g })
	}
	w := walk{coach: c, held: c.held}
	for _, g := range l.forced {
		l.below *= w.take(g)
	}
	return l, l.below > 0 && len(l.forced) <= c.sets && (!s.oneOfEach || c.sets+len(c.declared) == 4)
}

// prepare lists the groups that a shape allows, the heaviest first.
func (c *coach) prepare(l *lead) {
	l.ready, l.way = true, c.newWay()
	kinds := c.held.Kinds()
	type stranger struct {
		kind   engine.GroupKind
		family uint8
	}
	strangers := map[stranger]option{}
	var options []option
	for _, o := range c.options {
		if !l.allows(o.group) {
			continue
		}
		if o.faces()&kinds != 0 {
			options = append(options, o)
			continue
		}
		key := stranger{kind: o.kind}
		if l.oneOfEach {
			key.family = o.family()
		}
		first, met := strangers[key]
		if !met {
			first = o
			first.alike = 0
		}
		first.alike += o.weight / first.weight
		strangers[key] = first
	}
	for _, o := range strangers {
		o.alike = max(1, o.alike)
		options = append(options, o)
	}
	slices.SortFunc(options, heavierFirst)
	for _, o := range options {
		if o.kind == engine.Pair {
			l.pairs = append(l.pairs, o)
		} else {
			l.sets = append(l.sets, o)
		}
	}
}

func heavierFirst(a, b option) int {
	return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.first, b.first), cmp.Compare(a.kind, b.kind))
}

// listOptions weighs every group that the rules allow.
func (c *coach) listOptions() {
	for t := range c.faces.All() {
		for _, kind := range [...]engine.GroupKind{engine.Run, engine.Triplet, engine.Pair} {
			g := group{kind, t}
			if kind == engine.Run && (t >= engine.East || t.Rank() > 7 || g.faces()&^c.faces != 0) {
				continue
			}
			w := walk{coach: c, held: c.held}
			if weight := w.take(g); weight > 0 {
				c.options = append(c.options, option{g, weight, 1})
			}
		}
	}
	slices.SortFunc(c.options, heavierFirst)
}

// walk builds the targets of one band, a group at a time.
type walk struct {
	*coach
	lead         *lead
	least, below float64
	held, lacked score.Counts
	target       target
	families     engine.Set[uint8]
}

// take gives a group the held tiles that it can use, and returns the weight of those that it lacks.
func (w *walk) take(g group) (weight float64) {
	weight = 1
	for n := range g.size() {
		face := g.face(n)
		if w.held[face] > 0 {
			w.held[face]--
			continue
		}
		w.lacked[face]++
		rate := w.rate(face, w.lacked[face])
		if w.wildcards > 0 && w.faces.Has(face) {
			rate = max(rate, w.perTile/2) // a wildcard can stand for it
		}
		weight *= rate * weightTurns
	}
	if weight < 1 {
		weight = min(0.9, weight*w.callGain(g.kind))
	}
	return weight
}

func (c *coach) listBand(l *lead) {
	if !l.ready {
		c.prepare(l)
	}
	w := walk{coach: c, lead: l, least: l.below / bandWidth, below: l.below, held: c.held}
	w.target.plain = l.plain
	for _, g := range c.declared {
		w.families = w.families.With(g.family())
	}
	weight := 1.0
	for _, g := range l.forced {
		weight *= w.take(g)
		w.target.groups[w.target.count], w.target.count = g, w.target.count+1
	}
	w.choose(l.sets, weight, 1)
	if l.below = w.least; len(l.pairs) == 0 {
		l.below = 0
	}
}

// choose adds each of the options in turn, and goes on until the target is whole.
func (w *walk) choose(options []option, weight, alike float64) {
	setsLeft := w.sets - w.target.count
	switch {
	case setsLeft < 0:
		if weight < w.below {
			w.target.alike = alike
			w.found(weight)
		}
		return
	case setsLeft == 0:
		options = w.lead.pairs
	}
	for i, o := range options {
		// No later option is heavier, and none gains by what others have taken.
		most := weight * o.weight
		if setsLeft > 0 && len(w.lead.pairs) > 0 {
			most *= w.lead.pairs[0].weight
		}
		for range setsLeft - 1 {
			most *= o.weight
		}
		if most < w.least || w.budget <= -w.slack {
			return
		}
		if w.lead.oneOfEach && w.families.Has(o.family()) {
			continue
		}
		held, lacked, families := w.held, w.lacked, w.families
		if taken := weight * w.take(o.group); taken >= w.least {
			w.target.groups[w.target.count], w.families = o.group, families.With(o.family())
			w.target.count++
			w.choose(options[i:], taken, alike*o.alike)
			w.target.count--
		}
		w.held, w.lacked, w.families = held, lacked, families
	}
}

// found scores a target, unless another shape has led to it already.
func (w *walk) found(weight float64) {
	if w.lead.wins == 0 && w.lead.tried >= patience {
		return
	}
	key := w.target.key()
	t, met := w.met[key]
	if !met {
		t = new(w.target)
		w.consider(t)
		w.met[key] = t
	}
	t.gathers = max(t.gathers, w.lead.gathers)
	if t.isKept() {
		w.join(w.lead.way, t)
	}
	if w.lead.tried++; t.wins() {
		w.lead.wins++
		yield := w.yieldOf(t)
		w.lead.yield += yield
		w.heaviest, w.lead.heaviest = max(w.heaviest, weight*yield), max(w.lead.heaviest, weight)
	}
}

// yieldOf is the share of a target's chance that is a legal win. It is small if it must stay closed, or be self-drawn.
func (c *coach) yieldOf(t *target) float64 {
	s := c.shareOf(t, &t.gap, t.closed, t.open)
	return max(s.staying.chance, s.calling.chance) / (t.gap.byCalls[drawn] + t.gap.byCalls[thrown])
}

// key is the same for the same groups in any order.
func (t *target) key() (key uint64) {
	var codes [mostGroups]uint8
	for i, g := range t.groups[:t.count] {
		codes[i] = 1 + uint8(g.kind)*engine.Kinds + uint8(g.first)
	}
	slices.Sort(codes[:])
	for _, code := range codes {
		key = key<<8 | uint64(code)
	}
	return key
}
