package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"houserules/internal/engine/table"
)

func TestAGuestWhoFloodsIsRefusedAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l limiter
		allowed := func(key string) (n int) {
			c := &call{r: httptest.NewRequest(http.MethodPost, "/", nil), who: table.Who{Key: key}}
			for n < 2*guestBurst && l.allows(c) {
				n++
			}
			return n
		}
		first, other := allowed("a"), allowed("b")
		time.Sleep(time.Second)
		if later := allowed("a"); first != guestBurst || other != guestBurst || later != guestRate {
			t.Errorf("allowed %d, %d for another guest, and %d a second later", first, other, later)
		}
	})
}
