package record

import (
	"encoding/json"
	"sync"

	"github.com/klauspost/compress/zstd"

	"houserules/internal/engine/game"
)

// maxUnpacked bounds what one Packed value may grow to, since exports come from others.
const maxUnpacked = 64 << 20

// Packed is a value as compressed JSON.
type Packed []byte

// Neither constructor can fail with these constant options.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<17), zstd.WithEncoderConcurrency(2))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxUnpacked))
		return d
	})
)

// Pack compresses a value.
func Pack(value any) (Packed, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return encoder().EncodeAll(data, nil), nil
}

// Unpack decodes the value strictly.
func (p Packed) Unpack(into any) error {
	data, err := decoder().DecodeAll(p, nil)
	if err != nil {
		return err
	}
	return game.DecodeStrictly(data, into)
}
