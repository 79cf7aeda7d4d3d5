package pdf

import (
	"bytes"
	"fmt"

	"github.com/klauspost/compress/zlib"
)

// deflater compresses the streams of a file. One serves them all, since setting it up costs more than a page does.
type deflater struct {
	writer *zlib.Writer
	packed bytes.Buffer
}

func newDeflater() *deflater {
	writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // The level is valid.
	return &deflater{writer: writer}
}

// stream is the body of an object that holds data, and has some keys of its own.
func (d *deflater) stream(keys string, data []byte) []byte {
	d.packed.Reset()
	d.writer.Reset(&d.packed)
	_, _ = d.writer.Write(data) // A buffer takes everything.
	_ = d.writer.Close()
	return fmt.Appendf(nil, "<<%s/Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", keys, d.packed.Len(), d.packed.Bytes())
}
