package web

import (
	"embed"
	"fmt"
	"io/fs"
	"net/http"

	"houserules/internal/ui/chart"
	"houserules/internal/ui/icon"
	thirdparty "houserules/third_party"
)

//go:embed static
var static embed.FS

func (s *Server) serveAssets(mux *http.ServeMux) {
	mux.Handle("GET /static/", http.FileServerFS(static))
	mux.Handle("GET /fonts/", lasting(http.FileServerFS(thirdparty.Fonts)))
	mux.Handle("GET /icons/{name}", lasting(http.HandlerFunc(serveIcon)))
	folder := func(pattern, prefix string, assets fs.FS) {
		mux.Handle("GET "+pattern, http.StripPrefix(prefix, http.FileServerFS(assets)))
	}
	folder("/assets/chart.css", "/assets/", chart.Assets)
	for _, entry := range s.Games {
		if prefix := "/assets/" + entry.ID + "/"; entry.Screen.Assets != nil {
			folder(prefix, prefix, entry.Screen.Assets)
		}
	}
}

// lasting lets a browser keep what is the same in every version.
func lasting(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=86400")
		next.ServeHTTP(w, r)
	})
}

// serveIcon sends one icon, so that a page fetches only those that it shows.
func serveIcon(w http.ResponseWriter, r *http.Request) {
	path := icon.Name(r.PathValue("name")).Path()
	if path == "" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg"><path id="i" d="%s"/></svg>`, path)
}
