package web

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"houserules/internal/table"
)

const (
	heartbeat = 20 * time.Second // finds phones that have gone without a word
	stalled   = 10 * time.Second // for one write, before the reader is dropped
)

// stream sends a server-sent event for each update, until either side is done.
func (c *call) stream(sub *table.Subscription, data func(table.Update) ([]byte, error)) error {
	defer sub.Close()
	c.w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(c.w)
	send := func(format string, args ...any) bool {
		_ = control.SetWriteDeadline(time.Now().Add(stalled))
		_, err := fmt.Fprintf(c.w, format, args...)
		return err == nil && control.Flush() == nil
	}
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for going := true; going; {
		select {
		case <-c.ctx().Done():
			going = false
		case <-ticker.C:
			going = send(":\n\n")
		case update, open := <-sub.Updates:
			if going = open; open {
				payload, err := data(update)
				going = err == nil && send("id: %d\ndata: %s\n\n", update.Version, payload)
			}
		}
	}
	return nil
}

// pageEvents only says that there is a new version. The page then asks for its
// own drawing of it, just as it does on waking.
func (s *Server) pageEvents(c *call) error {
	t, err := s.tableOf(c)
	if err != nil {
		return err
	}
	sub, err := t.Watch(c.who, s.screenOf(t).Screen.Pace)
	if err != nil {
		return err
	}
	return c.stream(sub, func(u table.Update) ([]byte, error) { return strconv.AppendInt(nil, int64(u.Version), 10), nil })
}
