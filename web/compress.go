package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"github.com/andybalholm/brotli"
)

// encodings are the compressed copies that stand beside a file, the better first.
var encodings = [...]struct {
	name, suffix string
	writer       func(io.Writer) io.WriteCloser
}{
	{"br", ".br", func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	}},
	{"gzip", ".gz", func(w io.Writer) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // the level is valid
		return writer
	}},
}

func addCompressed(files map[string][]byte, name string) error {
	for _, encoding := range encodings {
		var compressed bytes.Buffer
		writer := encoding.writer(&compressed)
		_, err := writer.Write(files[name])
		if err := errors.Join(err, writer.Close()); err != nil {
			return err
		}
		files[name+encoding.suffix] = compressed.Bytes()
	}
	return nil
}
