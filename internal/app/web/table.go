package web

import (
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/base/lists"
	"houserules/internal/content/verse"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/ui"
)

// A tableView is one drawing of a table. What the viewer has selected or opened
// comes with the request, so the server remembers nothing about any page.
type tableView struct {
	reasons []game.Text // for a hint
	*table.Sight
	entry games.Entry
	scene *ui.Scene
	host  bool
	alone bool // no other device can join
	url   string
	panel *panel
	away  int          // the version on show when the screen was locked, if it has just woken
	story *table.Story // if the result screen is open

	sequels []ui.Link    // for the host, once it is over
	verse   *verse.Verse // the viewer's own, as they cast
}

// seatParam reads the seat that a page asks for.
func seatParam(value string) game.Seat {
	if value == "none" {
		return game.Nobody
	}
	if seat, err := strconv.Atoi(value); err == nil && seat >= 0 && seat < game.MaxSeats {
		return game.Seat(seat)
	}
	return table.HomeSeat
}

func (s *Server) tablePage(c *call, t *table.Table, sight *table.Sight) (err error) {
	t.Seen()
	query := c.r.URL.Query()
	v := &tableView{Sight: sight, entry: s.screenOf(t), host: c.who.Host, alone: s.Doors == nil, url: tableURL(t.ID())}
	v.scene = &ui.Scene{
		View: sight.View, Seat: sight.Seat, Over: sight.Over, Offers: sight.Offers, Forms: sight.Forms, Edits: sight.Edits,
		Pick: query.Get("pick"), Hint: query.Get("hint"), URL: v.url,
		Cues: v.cues(), Ping: sight.Ping, Pictures: v.pictures(),
	}
	if v.scene.Hint != "" {
		if v.reasons, err = t.Reason(c.who, sight.For, v.scene.Hint); err != nil {
			return err
		}
	}
	v.away, _ = strconv.Atoi(query.Get("away"))
	if own, _ := v.asks(); len(own) > 0 {
		v.scene.Forms = nil // the dice come first
	}
	for _, line := range v.latest() {
		v.scene.Latest = append(v.scene.Latest, *line.Entry)
	}
	name := query.Get("panel")
	if !query.Has("panel") && v.Seat == game.Nobody && v.Invite != "" && !v.host && !query.Has("seat") {
		name = "join"
	}
	if v.verse = s.ownVerse(v); v.Over && v.host {
		v.sequels = s.sequels()
	}
	if v.Over && name != "board" {
		story, err := t.Story(c.ctx(), c.who, v.Seat)
		if v.story = &story; err != nil {
			return err
		}
	}
	if v.panel, err = s.openPanel(c, t, v, name); err != nil {
		return err
	}
	return c.render(tablePage(v))
}

// awaited names the seats that the table is waiting for.
func (v *tableView) awaited() game.Text {
	const named = 4
	owing := lists.Filter(v.Seats, func(s table.SeatSight) bool { return s.Owes })
	names := game.JoinEach(owing[:min(named, len(owing))], func(s table.SeatSight) game.Text {
		if s.Away {
			return game.T("%s (away)", game.Name(s.Label))
		}
		return game.Name(s.Label)
	})
	if len(owing) > named {
		return game.T("%s and %d more", names, len(owing)-named)
	}
	return names
}

func (v *tableView) hostSeated() bool {
	return slices.ContainsFunc(v.Seats, func(s table.SeatSight) bool { return s.Host && s.Player == "" })
}

func (v *tableView) botsPlaying() bool {
	return slices.ContainsFunc(v.Seats, func(s table.SeatSight) bool { return s.Owes && s.Player != "" })
}

// handOver is another of this device's seats that is needed while this one is not.
func (v *tableView) handOver() (seat int, needed bool) {
	seat = slices.IndexFunc(v.Seats, func(s table.SeatSight) bool { return s.Mine && s.Owes && s.Player == "" })
	return seat, seat >= 0
}

// unclaimed is a person's seat that is needed, and that no other device can come and take.
func (v *tableView) unclaimed() (seat int, waits bool) {
	seat = slices.IndexFunc(v.Seats, func(s table.SeatSight) bool { return s.Owes && s.Player == "" })
	return seat, v.alone && seat >= 0
}

// asks divides the rolls that the viewer may answer into their own and others'.
func (v *tableView) asks() (own, others []table.Ask) {
	for _, ask := range v.Asks {
		if v.Seats[ask.Owner].Mine {
			own = append(own, ask)
		} else {
			others = append(others, ask)
		}
	}
	return own, others
}

// attributes tell the page's script what it is showing.
func (v *tableView) attributes() templ.Attributes {
	attributes := templ.Attributes{
		"data-table": v.url, "data-version": v.Version, "data-seat": int(v.Seat), "data-decision": v.Decision, "data-turn": v.Turn, "data-over": v.Over,
		// With secrets, a device that is passed round must not change seats by itself.
		"data-secrets": v.entry.Secrets && !slices.ContainsFunc(v.Seats, func(s table.SeatSight) bool { return s.Mine && s.Master }),
	}
	if v.Next != "" {
		attributes["data-next-at"] = v.NextAt
	}
	return attributes
}

// yours reports whether the table is waiting for this viewer.
func (v *tableView) yours() bool {
	own, _ := v.asks()
	return v.Decision != "" && !v.Bystander || len(own) > 0
}

// turn lets a hidden tab, which keeps no stream, ask whether it is wanted.
func turn(c *call, _ *table.Table, sight *table.Sight) error {
	v := tableView{Sight: sight}
	_, needed := v.handOver()
	return c.sendJSON(http.StatusOK, v.yours() || needed)
}

func (v *tableView) tip() game.Text {
	if own, _ := v.asks(); len(own) > 0 {
		return game.T("Roll your own dice and enter what they show, or let the table roll.")
	}
	if !v.yours() || v.entry.Screen.Tip == nil {
		return game.Text{}
	}
	return v.entry.Screen.Tip(v.scene)
}

func (v *tableView) millisecondsLeft() int64 { return max(0, time.Until(v.Deadline).Milliseconds()) }

// enter follows a link with a pass, which leads to the table's page with a query.
func enter(query string) handler {
	return func(c *call) error {
		c.admit(tableURL(c.r.PathValue("table")), c.r.PathValue("pass"))
		return c.goTo(tableURL(c.r.PathValue("table")) + query)
	}
}

func (s *Server) follow(c *call, t *table.Table) error {
	if c.r.URL.Query().Has("screen") {
		id, pass, err := s.House.FollowScreen(c.ctx(), c.who, t)
		if err != nil {
			return err
		}
		return c.goTo("/watch/" + id + "/" + pass)
	}
	t, err := s.House.Follow(c.ctx(), c.who, t)
	if err != nil {
		return err
	}
	return c.goTo(tableURL(t.ID()))
}

// next is the address at which the viewer follows the host.
func (v *tableView) next() string {
	if v.Screen {
		return v.url + "/next?screen"
	}
	return v.url + "/next"
}
