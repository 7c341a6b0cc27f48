package web

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"houserules/internal/content/party"
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/ui"
)

// A lobby is the first page.
type lobby struct {
	host     bool
	joined   bool // the viewer is one of the evening's guests
	games    games.List
	tools    []gameTool
	playing  []savedGame
	finished []savedGame
	own      []savedGame // guests' own games
	damaged  []record.Header
	problem  error    // why games may be missing
	network  *network // for a host whom phones can join

	campaign string // that games use
	here     []string
}

type savedGame struct {
	record.Header
	entry     games.Entry
	deletable bool
}

func (g savedGame) title() game.Text { return titleOf(g.Title, g.entry) }

// damagedName is whatever is still known of a game that does not open.
func (l *lobby) damagedName(header record.Header) game.Text {
	if entry, err := l.games.Find(header.Game); err == nil {
		return game.T("%s (%s)", titleOf(header.Title, entry), header.ID)
	}
	return game.T("%s", header.ID)
}

func titleOf(title string, entry games.Entry) game.Text {
	if title == "" {
		return game.Name(entry.Name)
	}
	return game.T("%s", title)
}

// network is how phones can reach the server.
type network struct {
	urls    []string
	fixed   bool
	public  bool
	problem error
}

func (s *Server) network(ctx context.Context) network {
	if s.Public != "" {
		return network{urls: []string{s.Public}, public: true}
	}
	urls, err := s.Doors.LAN(ctx)
	return network{urls: urls, fixed: s.Doors.Fixed(), problem: err}
}

func (s *Server) lobby(c *call) error {
	if token := c.r.URL.Query().Get("host"); token != "" {
		if !s.isHostToken(token) {
			return failure(http.StatusForbidden, "That is not this server's host link. Use the one that it printed when it started.")
		}
		c.setCookie(s.hostCookieName(), token, "/")
		return c.goTo("/")
	}
	headers, damaged, err := s.House.Survey(c.ctx())
	page := lobby{host: c.who.Host, games: s.Games.Systems(), tools: s.tools(c), problem: err}
	if c.who.Host {
		if page.damaged = damaged; s.Doors != nil {
			page.network = new(s.network(c.ctx()))
		}
		campaign, name, _ := party.Open(s.House.Shelf.Read, "") // its own page says what is wrong
		page.campaign, page.here = name, party.Names(campaign.Here())
	} else {
		_, page.joined = s.House.Playing(c.ctx(), c.who)
	}
	for _, header := range headers {
		entry, err := s.Games.Find(header.Game)
		switch saved := (savedGame{header, entry, c.who.Host || c.who.Owns(header)}); {
		case err != nil: // a game of a later release
		case !c.who.Host && !c.who.Holds(header):
		case header.Owner != "":
			page.own = append(page.own, saved)
		case header.Over:
			page.finished = append(page.finished, saved)
		default:
			page.playing = append(page.playing, saved)
		}
	}
	if s.Doors == nil { // in a browser, bytes are free and each request is dear
		c.r = c.r.WithContext(ui.Standalone(c.ctx()))
	}
	return c.render(lobbyPage(&page))
}

func (s *Server) setLAN(c *call) error {
	if s.Public != "" {
		return failure(http.StatusConflict, "Anyone with a table's link can join at %s. Each table's Seats button has the link and its QR code.", s.Public)
	}
	if err := c.parseForm(); err != nil {
		return err
	}
	open, _ := strconv.ParseBool(c.r.FormValue("open"))
	s.Doors.SetLAN(open)
	if _, err := s.Doors.LAN(c.ctx()); err != nil {
		s.Doors.SetLAN(false)
		return &statusError{http.StatusConflict, err}
	}
	return c.done()
}

func (s *Server) importSave(c *call) error {
	c.r.Body = http.MaxBytesReader(c.w, c.r.Body, table.MaxExport)
	file, info, err := c.r.FormFile("save")
	if err != nil {
		return badInput(err)
	}
	defer file.Close()
	header, err := table.Import(s.Store, s.Games.Game, s.Games.Draw, file)
	if err != nil {
		return failure(statusOf(err), "%s cannot be opened: %s", info.Filename, err.Error())
	}
	return c.goTo(tableURL(header.ID))
}

func rules(c *call, entry games.Entry) error {
	text, err := rulesOf(c.ctx(), entry.ID)
	if err != nil {
		return notFound()
	}
	return c.render(rulesPage(entry, text))
}

// rulesOf renders a game's page of the manual. It is our own text, and goldmark
// drops any HTML in it.
func rulesOf(ctx context.Context, id string) (templ.Component, error) {
	source, err := manualPage(ctx, id)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &html)
	// A wide table scrolls on a phone, so a keyboard must be able to reach it.
	return templ.Raw(strings.ReplaceAll(html.String(), "<table>", `<table tabindex="0">`)), err
}

func ago(ctx context.Context, then time.Time) string {
	const day = 24 * time.Hour
	switch since := time.Since(then); {
	case since < time.Minute:
		return ui.T(ctx, "just now")
	case since < time.Hour:
		return ui.Say(ctx, game.Count(int(since/time.Minute), "%d minute ago", "%d minutes ago"))
	case since < day:
		return ui.Say(ctx, game.Count(int(since/time.Hour), "%d hour ago", "%d hours ago"))
	default:
		return ui.Say(ctx, game.Count(int(since/day), "%d day ago", "%d days ago"))
	}
}
