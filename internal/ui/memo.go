package ui

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"
)

// memoBytes is about the most that one Memo holds.
const memoBytes = 2 << 20

// A Memo keeps drawings that are the same at move after move. The zero value is ready.
type Memo[Key comparable] struct {
	mu    sync.Mutex
	drawn map[Key][]byte
	size  int
}

// Draw draws its children once for each key, which must hold all that they depend on, words included.
func (m *Memo[Key]) Draw(key Key) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetChildren(ctx)
		ctx = templ.ClearChildren(ctx)
		m.mu.Lock()
		drawn, found := m.drawn[key]
		m.mu.Unlock()
		if !found {
			var buffer bytes.Buffer
			if err := children.Render(ctx, &buffer); err != nil {
				return err
			}
			drawn = buffer.Bytes()
			m.keep(key, drawn)
		}
		_, err := w.Write(drawn)
		return err
	})
}

func (m *Memo[Key]) keep(key Key, drawn []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.size += len(drawn); m.drawn == nil || m.size > memoBytes {
		m.drawn, m.size = map[Key][]byte{}, len(drawn)
	}
	m.drawn[key] = drawn
}
