package web

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"houserules/internal/engine/table"
)

const (
	heartbeat = 20 * time.Second // finds phones that have gone without a word
	// A proxy can hide for many minutes that a phone has gone. So a page's stream
	// ends after this long, and a page that is still there has opened another by then.
	pageStream = 40 * time.Second
	stalled    = 10 * time.Second // for one write, before the reader is dropped
)

// stream sends each update as a server-sent event of JSON, until either side is done.
func (c *call) stream(sub *table.Subscription, data func(*table.Update) any) error {
	defer sub.Close()
	c.w.Header().Set("Content-Type", "text/event-stream")
	c.w.Header().Set("Cache-Control", "no-store, no-transform") // a proxy that compresses holds events back
	c.w.Header().Set("X-Accel-Buffering", "no")
	control, encoder := http.NewResponseController(c.w), json.NewEncoder(c.w)
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	// Once a write has failed, so does the flush.
	begin := func(format string, args ...any) {
		_ = control.SetWriteDeadline(time.Now().Add(stalled))
		_, _ = fmt.Fprintf(c.w, format, args...)
	}
	end := func() bool {
		_, _ = io.WriteString(c.w, "\n")
		return control.Flush() == nil
	}
	for going := true; going; {
		select {
		case <-c.ctx().Done():
			going = false
		case <-ticker.C:
			begin(":\n")
			going = end()
		case update, open := <-sub.Updates:
			if going = open; open {
				begin("id: %d\ndata: ", update.Version)
				going = encoder.Encode(data(update)) == nil && end()
			}
		}
	}
	return nil
}

// pageEvents only says that there is a new version. The page then asks for its
// own drawing of it, just as it does on waking.
func (s *Server) pageEvents(c *call, t *table.Table) error {
	sub, err := t.Watch(c.who, s.screenOf(t).Screen.Pace)
	if err != nil {
		return err
	}
	defer time.AfterFunc(pageStream, sub.Close).Stop()
	return c.stream(sub, func(u *table.Update) any { return u.Version })
}
