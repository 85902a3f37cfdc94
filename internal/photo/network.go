package photo

// grid is a picture, or what a layer makes of one: row by row, with depth numbers for each place.
type grid struct {
	width, height, depth int
	values               []float32
}

func newGrid(width, height, depth int) grid {
	return grid{width, height, depth, make([]float32, width*height*depth)}
}

func (g *grid) at(x, y int) []float32 { return g.values[(y*g.width+x)*g.depth:][:g.depth] }

// network is convolutions. After each but the last, what is negative counts as 0.
type network []layer

type layer struct {
	inputs, outputs, size, stride, spread, padding int
	blocks                                         []block
}

// lanes is how many outputs are summed at once, in registers.
const lanes = 8

type block struct {
	bias    [lanes]float32
	weights [][lanes]float32 // for each input under the kernel
}

// term is an input that counts, and which one under the kernel it is.
type term struct {
	value float32
	tap   int32
}

func (n network) run(g grid) grid {
	for i := range n {
		g = n[i].run(&g, i > 0)
	}
	return g
}

// run lists the inputs that count before it sums them. Most are negative, and WebAssembly from Go has no vector instructions to make them cheap.
func (l *layer) run(in *grid, rectified bool) grid {
	places := func(along int) int { return (along+2*l.padding-l.spread*(l.size-1)-1)/l.stride + 1 }
	out, terms := newGrid(places(in.width), places(in.height), l.outputs), make([]term, 0, l.size*l.size*l.inputs+termsAtOnce)
	counting, starts := in.counting(rectified)
	for y := range out.height {
		for x := range out.width {
			terms = terms[:0]
			for k := range l.size * l.size {
				fromX, fromY := x*l.stride+k%l.size*l.spread-l.padding, y*l.stride+k/l.size*l.spread-l.padding
				if fromX < 0 || fromX >= in.width || fromY < 0 || fromY >= in.height {
					continue
				}
				place, first := fromY*in.width+fromX, int32(k*l.inputs)
				for _, t := range counting[starts[place]:starts[place+1]] {
					terms = append(terms, term{t.value, first + t.tap})
				}
			}
			for len(terms)%termsAtOnce != 0 {
				terms = append(terms, term{})
			}
			sums := out.at(x, y)
			for i := range l.blocks {
				l.blocks[i].sum(terms, (*[lanes]float32)(sums[i*lanes:]))
			}
		}
	}
	return out
}

// counting lists the values that count, and where in that list each place starts.
func (g *grid) counting(rectified bool) (terms []term, starts []int32) {
	terms, starts = make([]term, 0, len(g.values)), make([]int32, 1, g.width*g.height+1)
	for place := range g.width * g.height {
		for i, value := range g.values[place*g.depth:][:g.depth] {
			if value > 0 || !rectified {
				terms = append(terms, term{value, int32(i)})
			}
		}
		starts = append(starts, int32(len(terms)))
	}
	return terms, starts
}

const termsAtOnce = 4

// sum is nearly all of the reader's time, and is unrolled for that reason.
func (b *block) sum(terms []term, out *[lanes]float32) {
	s0, s1, s2, s3, s4, s5, s6, s7 := b.bias[0], b.bias[1], b.bias[2], b.bias[3], b.bias[4], b.bias[5], b.bias[6], b.bias[7]
	for weights := b.weights; len(terms) >= termsAtOnce; terms = terms[termsAtOnce:] {
		p, q, r, s := &weights[terms[0].tap], &weights[terms[1].tap], &weights[terms[2].tap], &weights[terms[3].tap]
		a, b, c, d := terms[0].value, terms[1].value, terms[2].value, terms[3].value
		s0 += a*p[0] + b*q[0] + (c*r[0] + d*s[0])
		s1 += a*p[1] + b*q[1] + (c*r[1] + d*s[1])
		s2 += a*p[2] + b*q[2] + (c*r[2] + d*s[2])
		s3 += a*p[3] + b*q[3] + (c*r[3] + d*s[3])
		s4 += a*p[4] + b*q[4] + (c*r[4] + d*s[4])
		s5 += a*p[5] + b*q[5] + (c*r[5] + d*s[5])
		s6 += a*p[6] + b*q[6] + (c*r[6] + d*s[6])
		s7 += a*p[7] + b*q[7] + (c*r[7] + d*s[7])
	}
	*out = [lanes]float32{s0, s1, s2, s3, s4, s5, s6, s7}
}
