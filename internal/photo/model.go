package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

// Model is the two networks of static/reader.bin, which static/train writes.
type Model struct{ finder, namer network }

// ErrBadModel says that the bytes are not that file.
var ErrBadModel = errors.New("photo: the model's file is damaged")

const modelHeader = "tingpai reader 1\n"

// ParseModel reads the file. Each network is a count of layers. Each layer is six bytes of
// shape, a scale and a bias for each output as float32, and then a signed byte for each weight.
func ParseModel(file []byte) (*Model, error) {
	rest, ours := bytes.CutPrefix(file, []byte(modelHeader))
	var m Model
	for _, net := range []*network{&m.finder, &m.namer} {
		if !ours || len(rest) == 0 {
			return nil, ErrBadModel
		}
		*net, rest = make(network, rest[0]), rest[1:]
		for i := range *net {
			if rest, ours = (*net)[i].parse(rest); !ours {
				return nil, ErrBadModel
			}
		}
	}
	return &m, nil
}

func (l *layer) parse(data []byte) (rest []byte, whole bool) {
	const shapeBytes, floatBytes = 6, 4
	if len(data) < shapeBytes {
		return nil, false
	}
	*l = layer{inputs: int(data[0]), outputs: int(data[1]), size: int(data[2]), stride: int(data[3]), spread: int(data[4]), padding: int(data[5])}
	floats, taps := data[shapeBytes:], l.size*l.size*l.inputs
	if len(floats) < l.outputs*(2*floatBytes+taps) || l.outputs%lanes != 0 {
		return nil, false
	}
	float := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(floats[i*floatBytes:])) }
	steps := floats[2*floatBytes*l.outputs:]
	l.blocks = make([]block, l.outputs/lanes)
	for output := range l.outputs {
		b, scale := &l.blocks[output/lanes], float(output)
		if output%lanes == 0 {
			b.weights = make([][lanes]float32, taps)
		}
		b.bias[output%lanes] = float(l.outputs + output)
		for tap := range taps {
			b.weights[tap][output%lanes] = scale * float32(int8(steps[tap*l.outputs+output]))
		}
	}
	return steps[taps*l.outputs:], true
}
