package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"houserules/internal/app/web/webtest"
)

func TestTwoServersShareABrowser(t *testing.T) {
	first, second := serveToy(t), webtest.ServeFor(t, toyOnly(), "another-host")
	host, guest, table := seated(t, first)
	secondHost, secondGuest := &device{second, host.client}, &device{second, guest.client}
	secondHost.get("/?host=another-host")
	secondTable := find(t, `data-table="(.*?)"`, secondHost.want(http.StatusOK, http.MethodPost, "/play/toy", nil))
	secondGuest.get(find(t, `id="join-link".*?value="(.*?)"`, secondHost.get(secondTable+"?panel=seats")))
	secondGuest.want(http.StatusNoContent, http.MethodPost, secondTable+"/sit", url.Values{"for": {"1"}})

	host.get(table + "/export")
	secondHost.get(secondTable + "/export")
	find(t, `data-seat="(1)"`, guest.get(table))
	find(t, `data-seat="(1)"`, secondGuest.get(secondTable))
}

func TestTheFirstReleasesCookiesStillCount(t *testing.T) {
	s := serveToy(t)
	_, guest, table := seated(t, s)
	address, err := url.Parse(s.URL)
	must(t, err)
	key := guest.client.Jar.Cookies(address)[0].Value
	stranger := newDevice(s, "/")
	find(t, `data-seat="(1)"`, stranger.want(http.StatusOK, http.MethodGet, table, nil, "Cookie", "houserules_device="+key))
	stranger.want(http.StatusOK, http.MethodGet, table+"/export", nil, "Cookie", "houserules_host="+webtest.HostToken)
}

func TestTheAPISaysWhyBotsHaveStopped(t *testing.T) {
	s := serveToy(t)
	table := s.Create("game: toy\nrounds: 100000")
	events := listen(t, s, table, webtest.HostToken)
	go s.Try(webtest.HostToken, http.MethodPost, table.Path()+"/finish", nil) //nolint:errcheck // the stream shows what came of it
	var before, last webtest.Answer
	for last.Stopped == nil {
		before, last = last, events()
		s.Store.Full.Store(last.Version > 20)
	}
	if last.Version != before.Version || len(last.Log) > 0 {
		t.Errorf("after version %d the stream has %+v", before.Version, last)
	}
	if stopped := s.Look(table, webtest.HostToken).Stopped; stopped == nil || stopped.Cause != "unsaved" || !strings.Contains(stopped.Detail, "full") {
		t.Fatalf("got %+v", stopped)
	}
	s.Store.Full.Store(false)
	go s.Try(webtest.HostToken, http.MethodPost, table.Path()+"/resume", nil) //nolint:errcheck // the stream shows what came of it
	if next := events(); next.Stopped != nil || next.Version != last.Version+1 {
		t.Errorf("after resuming the stream has %+v", next)
	}
}

func TestTheHostPicksTheAddressOfTheCode(t *testing.T) {
	host := serveToy(t).Host(webtest.Laptop).PlayNow("toy").Tap("#top [data-panel=seats]").Tap("#lan input")
	host.TapText("#addresses button", "127.0.0.3").Until("document.querySelector('#join-link').value.includes('127.0.0.3')")
	host.Accessible().Shot("addresses-laptop").Resize(webtest.Phone).Shot("addresses-phone")
}
