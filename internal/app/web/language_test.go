package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestLanguageFollowsTheSwitchAndThenTheBrowser(t *testing.T) {
	handler := speak(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _ = errorPage("").Render(r.Context(), w) }))
	for _, c := range []struct{ path, cookie, browser, want, kept string }{
		{"/", "", "", "en", ""},
		{"/", "", "es-AR,en;q=0.5", "es", ""},
		{"/", "en", "es", "en", ""},
		{"/?language=es", "en", "en", "es", "es"},
		{"/api/tables", "es", "es", "en", ""},
	} {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.path, nil), httptest.NewRecorder()
		r.Header.Set("Accept-Language", c.browser)
		r.AddCookie(&http.Cookie{Name: languageCookie, Value: c.cookie})
		handler.ServeHTTP(w, r)
		page, kept := w.Body.String(), ""
		if cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie")); err == nil {
			kept = cookie.Value
		}
		if !strings.Contains(page, `<html lang="`+c.want+`">`) || strings.Contains(page, "Lo sentimos") != (c.want == "es") || kept != c.kept {
			t.Errorf("%+v kept %q, and gave %.300s", c, kept, page)
		}
	}
}
