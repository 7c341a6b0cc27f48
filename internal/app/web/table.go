package web

import (
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/ui"
)

// A tableView is one drawing of a table. What the viewer has selected or opened
// comes with the request, so the server remembers nothing about any page.
type tableView struct {
	*table.Sight
	entry games.Entry
	scene *ui.Scene
	host  bool
	url   string
	panel *panel
	away  int          // the version on show when the screen was locked, if it has just woken
	story *table.Story // if the result screen is open
}

// seatParam reads the seat that a page asks for.
func seatParam(value string) game.Seat {
	if value == "none" {
		return game.Nobody
	}
	if seat, err := strconv.Atoi(value); err == nil && seat >= 0 && seat < game.MaxSeats {
		return game.Seat(seat)
	}
	return table.AnySeat
}

func (s *Server) look(c *call) (*table.Table, *table.Sight, error) {
	t, err := s.tableOf(c)
	if err != nil {
		return nil, nil, err
	}
	sight, err := t.Look(c.who, seatParam(c.r.URL.Query().Get("seat")))
	if table.CodeOf(err) == table.Forbidden { // the seat has passed to someone else
		sight, err = t.Look(c.who, table.AnySeat)
	}
	return t, sight, err
}

func (s *Server) tablePage(c *call) error {
	t, sight, err := s.look(c)
	if err != nil {
		return err
	}
	t.Seen()
	query := c.r.URL.Query()
	v := &tableView{Sight: sight, entry: s.screenOf(t), host: c.who.Host, url: tableURL(t.ID())}
	v.scene = &ui.Scene{
		View: sight.View, Seat: sight.Seat, Over: sight.Over, Offers: sight.Offers, Forms: sight.Forms, Edits: sight.Edits,
		Pick: query.Get("pick"), Hint: query.Get("hint"), URL: v.url,
		Cues: v.cues(), Ping: sight.Ping, Pictures: v.pictures(),
	}
	v.away, _ = strconv.Atoi(query.Get("away"))
	if own, _ := v.asks(); len(own) > 0 {
		v.scene.Forms = nil // the dice come first
	}
	for _, line := range v.latest() {
		v.scene.Latest = append(v.scene.Latest, line.Entry)
	}
	name := query.Get("panel")
	if !query.Has("panel") && v.Seat == game.Nobody && v.Invite != "" && !v.host && !query.Has("seat") {
		name = "join"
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

func (v *tableView) seatsWhere(keep func(table.SeatSight) bool) (seats []int) {
	for i, seat := range v.Seats {
		if keep(seat) {
			seats = append(seats, i)
		}
	}
	return seats
}

// awaited names the seats that the table is waiting for.
func (v *tableView) awaited() game.Text {
	const named = 4
	var names []game.Text
	owing := v.seatsWhere(func(s table.SeatSight) bool { return s.Owes })
	for _, i := range owing[:min(named, len(owing))] {
		names = append(names, game.Name(v.Seats[i].Label))
	}
	if len(owing) > named {
		return game.T("%s and %d more", game.Join(names), len(owing)-named)
	}
	return game.Join(names)
}

func (v *tableView) botsPlaying() bool {
	return slices.ContainsFunc(v.Seats, func(s table.SeatSight) bool { return s.Owes && s.Player != "" })
}

// handOver is another of this device's seats that is needed while this one is not.
func (v *tableView) handOver() []int {
	needed := v.seatsWhere(func(s table.SeatSight) bool { return s.Mine && s.Owes && s.Player == "" })
	return needed[:min(1, len(needed))]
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

func (v *tableView) hinted() (game.Offer, bool) {
	at := slices.IndexFunc(v.Offers, func(o game.Offer) bool { return o.ID == v.scene.Hint })
	if at < 0 {
		return game.Offer{}, false
	}
	return v.Offers[at], true
}

// attributes tell the page's script what it is showing.
func (v *tableView) attributes() templ.Attributes {
	attributes := templ.Attributes{
		"data-table": v.url, "data-version": v.Version, "data-seat": int(v.Seat), "data-decision": v.Decision, "data-turn": v.Turn,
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
func (s *Server) turn(c *call) error {
	_, sight, err := s.look(c)
	if err != nil {
		return err
	}
	v := tableView{Sight: sight}
	return c.sendJSON(http.StatusOK, v.yours() || len(v.handOver()) > 0)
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

func (s *Server) join(c *call) error {
	c.admit(c.r.PathValue("table"), c.r.PathValue("pass"))
	return c.goTo(tableURL(c.r.PathValue("table")))
}

func (s *Server) watch(c *call) error {
	c.admit(c.r.PathValue("table"), c.r.PathValue("pass"))
	return c.goTo(tableURL(c.r.PathValue("table")) + "?seat=none")
}

func (s *Server) follow(c *call) error {
	t, err := s.tableOf(c)
	if err != nil {
		return err
	}
	if c.r.URL.Query().Has("screen") {
		id, pass, err := s.House.FollowScreen(c.ctx(), c.who, t)
		if err != nil {
			return err
		}
		return c.goTo("/watch/" + id + "/" + pass)
	}
	if t, err = s.House.Follow(c.ctx(), c.who, t); err != nil {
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
