// Package web is the front door for browsers, and for programs over HTTP.
package web

import (
	"net/http"

	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/pages/lab"
)

// A Server is the lobby, the tables and the API of one data folder.
type Server struct {
	Games     games.List
	House     *table.House
	Store     table.Store
	HostToken string
	Doors     *Doors
	Lab       *lab.Lab

	forecasts forecasts
	limiter   limiter
}

func (s *Server) routes() map[string]handler {
	return map[string]handler{
		"GET /{$}":                            s.lobby,
		"POST /lan":                           s.setLAN,
		"POST /import":                        s.importSave,
		"GET /rules/{game}":                   s.rules,
		"POST /play/{game}":                   s.playNow,
		"GET /new/{game}":                     s.setUp,
		"POST /new/{game}":                    s.setUp,
		"GET /tools/{tool}":                   s.tool,
		"POST /tools/{tool}":                  s.tool,
		"GET /library/pictures/{name}":        s.keptPicture,
		"GET /join/{table}/{pass}":            s.join,
		"GET /watch/{table}/{pass}":           s.watch,
		"GET /t/{table}":                      s.tablePage,
		"GET /t/{table}/events":               s.pageEvents,
		"GET /t/{table}/turn":                 s.turn,
		"GET /t/{table}/seats/{seat}/picture": s.seatPicture,
		"GET /t/{table}/next":                 s.follow,
		"GET /t/{table}/export":               s.export,
		"GET /t/{table}/files/{file}":         s.download,
		"GET /t/{table}/pictures/{name}":      s.tablePicture,
		"POST /t/{table}/{action}":            s.act,
		"POST /t/{table}/delete":              s.deleteTable,
		"POST /t/{table}/rematch":             s.rematch,
		"POST /api/tables":                    s.apiCreate,
		"GET /api/tables/{table}":             s.apiCall(nil),
		"DELETE /api/tables/{table}":          s.apiDelete,
		"POST /api/tables/{table}/moves":      s.apiCall(apiMove),
		"POST /api/tables/{table}/forms":      s.apiCall(apiForm),
		"POST /api/tables/{table}/edits":      s.apiCall(apiEdit),
		"POST /api/tables/{table}/rolls":      s.apiCall(apiRolls),
		"POST /api/tables/{table}/undo":       s.apiCall(apiUndo),
		"POST /api/tables/{table}/resume":     s.apiCall(apiResume),
		"POST /api/tables/{table}/finish":     s.apiCall(apiFinish),
		"GET /api/tables/{table}/events":      s.apiEvents,
	}
}

// Handler routes and guards every request.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, h := range s.routes() {
		mux.Handle(pattern, s.serve(h))
	}
	mux.Handle("/", s.serve(func(*call) error { return notFound() }))
	s.serveAssets(mux)
	return speak(s.guard(mux))
}
