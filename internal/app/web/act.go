package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/ui"
)

// act does what a page's button or form asks. The page then looks again, unless it
// sent a receipt, and so is answered with its drawing.
func (s *Server) act(c *call, t *table.Table) error {
	if _, admitted := t.SeatOf(c.who); !admitted {
		return notFound()
	}
	if err := c.parseForm(); err != nil {
		return err
	}
	form := c.r.PostForm
	seat := seatParam(cmp.Or(form.Get("for"), form.Get("seat")))
	if c.r.PathValue("action") == "hint" {
		return sendHint(c, t, seat)
	}
	tap := table.Tap{ID: fmt.Sprintf("%.32s", form.Get("tap"))}
	tap.Again, _ = strconv.Atoi(form.Get("again"))
	// A tap is carried through even if its link breaks, since a repeat is given the same answer.
	steady := &call{r: c.r.WithContext(context.WithoutCancel(c.ctx())), who: c.who}
	if err := t.Once(c.who, tap, func() error { return s.carryOut(steady, t, seat) }); err != nil {
		return err
	}
	// The tap has counted, so a failure to draw is left for the next look to report.
	if c.settle(t); c.r.Header.Values(receiptHeader) != nil && s.looking(s.tablePage)(c) == nil {
		return nil
	}
	return c.done()
}

func (s *Server) carryOut(c *call, t *table.Table, seat game.Seat) error {
	form := c.r.PostForm
	version, _ := strconv.Atoi(form.Get("version"))
	switch c.r.PathValue("action") {
	case "move":
		return t.Move(c.who, seat, form.Get("decision"), form.Get("move"))
	case "form":
		return t.Submit(c.who, seat, table.Seen{Decision: form.Get("decision"), Version: version}, form.Get("form"), formValues(form))
	case "edit":
		return t.Submit(c.who, game.Referee, table.Seen{Version: version}, form.Get("form"), formValues(form))
	case "newcomer":
		return t.Submit(c.who, game.Newcomer, table.Seen{}, form.Get("form"), formValues(form))
	case "throw":
		return t.Throw(c.who, typedDice(form))
	case "my-dice":
		return setOwnDice(c, t, form.Has("own"))
	case "say":
		return t.Say(c.who, form.Get("text"))
	case "ping":
		return ping(c, t)
	case "undo":
		return t.Undo(c.ctx(), c.who)
	case "jump":
		return t.Jump(c.ctx(), c.who, version)
	case "resume":
		return t.Resume(c.who)
	case "step":
		return t.Step(c.who)
	case "hurry":
		return t.Hurry(c.who)
	case "finish":
		return t.Finish(c.who)
	case "free":
		return s.free(c, t, seat)
	case "practice":
		return t.SetPractice(c.who, form.Has("practice"))
	case "correct":
		return t.Correct(c.who, formValues(form))
	case "bring":
		return s.bring(c, t)
	}
	return changeSeat(c, t, seat)
}

func changeSeat(c *call, t *table.Table, seat game.Seat) error {
	switch form := c.r.PostForm; c.r.PathValue("action") {
	case "sit":
		return t.Sit(c.who, seat)
	case "leave":
		return t.Leave(c.who, seat)
	case "dice":
		return t.SetOwnDice(c.who, seat, form.Has("own"))
	case "picture":
		return setPicture(c, t, seat)
	case "player":
		return t.SetBot(c.who, seat, strings.TrimPrefix(form.Get("player"), table.Human))
	}
	return notFound()
}

func ping(c *call, t *table.Table) error {
	var x, y int16
	if _, err := fmt.Sscan(c.r.PostForm.Get("at"), &x, &y); err != nil {
		return badInput(err)
	}
	return t.Ping(c.who, float64(x), float64(y))
}

func sendHint(c *call, t *table.Table, seat game.Seat) error {
	sight, err := t.Look(c.who, seat)
	if err != nil {
		return err
	}
	move, err := t.Hint(c.who, sight.For, bot.Search)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, map[string]string{"hint": move})
}

// formValues reads a game's form without its fields, which only the table has.
// A switch sends a hidden "no" before its box, and a list a hidden "".
func formValues(form url.Values) game.Values {
	values := game.Values{}
	for key, sent := range form {
		if name, ok := strings.CutPrefix(key, ui.FieldPrefix); ok {
			if values[name] = sent[len(sent)-1]; sent[0] == "" {
				values[name] = strings.Join(sent[1:], ",")
			}
		}
	}
	return values
}

func (s *Server) deleteTable(c *call) error {
	if err := s.House.Delete(c.ctx(), c.who, c.r.PathValue("table")); err != nil {
		return err
	}
	return c.goTo("/")
}

func (s *Server) rematch(c *call, old *table.Table) error {
	if sight, err := old.Look(c.who, game.Nobody); err == nil && sight.Own {
		return s.playNow(c, s.screenOf(old))
	}
	t, err := s.House.Rematch(c.who, old)
	if err != nil {
		return err
	}
	return c.goTo(tableURL(t.ID()))
}
