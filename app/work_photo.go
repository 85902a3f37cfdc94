package app

import (
	"encoding/binary"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/photo"
	"github.com/tingpai/tingpai/internal/wire"
)

const jobRead = "read"

// readPhoto is given a picture's width and height, its pixels and the model's file
// (static/script/photo.js). It gives nothing if that file is damaged.
func readPhoto(input []byte) []byte {
	const sizeBytes, pixelBytes = 8, 4
	p := photo.Picture{Width: int(binary.LittleEndian.Uint32(input)), Height: int(binary.LittleEndian.Uint32(input[sizeBytes/2:]))}
	p.Pixels = input[sizeBytes:][:p.Width*p.Height*pixelBytes]
	model, err := photo.ParseModel(input[sizeBytes+len(p.Pixels):])
	if err != nil {
		return nil
	}
	return wire.Encode(new(model.Read(&p, func(done float64) {
		if worker := app.Window().Get("tingpaiWorker"); worker.Truthy() {
			worker.Call("progress", done)
		}
	})))
}
