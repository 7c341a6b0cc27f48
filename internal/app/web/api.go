package web

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/table"
)

func (c *call) sendJSON(status int, value any) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := json.NewEncoder(buffer).Encode(value); err != nil {
		return err
	}
	c.w.Header().Set("Content-Type", "application/json")
	c.w.Header().Set("Content-Length", strconv.Itoa(buffer.Len()))
	c.w.WriteHeader(status)
	_, _ = buffer.WriteTo(c.w)
	return nil
}

func (c *call) readJSON(into any) error {
	if err := json.NewDecoder(http.MaxBytesReader(c.w, c.r.Body, maxForm)).Decode(into); err != nil {
		return badInput(fmt.Errorf("the body is not the JSON that this call takes: %w", err))
	}
	return nil
}

// parseSetup reads a setup that came over HTTP, which may never name a file.
func (s *Server) parseSetup(name string, data []byte) (*setup.Doc, error) {
	doc, err := setup.Parse(name, data, s.Games.Game)
	if err == nil && len(doc.Files) > 0 {
		err = doc.Locate(game.Faultf("files", "a setup sent to the server cannot name files: add them to the library first"))
	}
	return doc, err
}

func (s *Server) apiCreate(c *call) error {
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, setup.MaxBytes))
	if err != nil {
		return badInput(err)
	}
	doc, err := s.parseSetup("setup", data)
	if err != nil {
		return err
	}
	t, tokens, err := s.House.Create(c.who, table.Plan{Setup: doc, Shelf: s.Store.Shelf(c.ctx()), Tokens: true})
	if err != nil {
		return err
	}
	c.settle(t)
	c.w.Header().Set("Location", "/api/tables/"+t.ID())
	return c.sendJSON(http.StatusCreated, map[string]any{"id": t.ID(), "seats": tokens})
}

func (s *Server) apiDelete(c *call) error {
	if err := s.House.Delete(c.ctx(), c.who, c.r.PathValue("table")); err != nil {
		return err
	}
	return c.done()
}

// An apiAction is done at a table on behalf of a seat.
type apiAction func(c *call, t *table.Table, seat game.Seat) error

// answered does an action, and answers with the caller's view.
func (s *Server) answered(action apiAction) handler {
	return s.seated(func(c *call, t *table.Table, seat game.Seat) error {
		if err := action(c, t, seat); err != nil {
			return err
		}
		c.settle(t)
		return apiLook(c, t, seat)
	})
}

func apiLook(c *call, t *table.Table, _ game.Seat) error {
	sight, err := t.Look(c.who, table.AnySeat) // an action may have changed who has which
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, answerOf(sight))
}

func apiMove(c *call, t *table.Table, seat game.Seat) error {
	var body struct{ Decision, Move string }
	if err := c.readJSON(&body); err != nil {
		return err
	}
	return t.Move(c.who, seat, body.Decision, body.Move)
}

func apiForm(c *call, t *table.Table, seat game.Seat) error {
	var body struct {
		Decision, Form string
		Version        int
		Values         map[string]any
	}
	if err := c.readJSON(&body); err != nil {
		return err
	}
	values := game.Values{}
	for name, value := range body.Values {
		text, ok := setup.OptionText(value)
		if !ok {
			return failure(http.StatusUnprocessableEntity, "%s takes a single value.", name)
		}
		values[name] = text
	}
	return t.Submit(c.who, seat, table.Seen{Decision: body.Decision, Version: body.Version}, body.Form, values)
}

func apiEdit(c *call, t *table.Table, _ game.Seat) error { return apiForm(c, t, game.Referee) }

func apiRolls(c *call, t *table.Table, _ game.Seat) error {
	var typed map[string]string
	if err := c.readJSON(&typed); err != nil {
		return err
	}
	return t.Throw(c.who, typed)
}

func apiUndo(c *call, t *table.Table, _ game.Seat) error { return t.Undo(c.ctx(), c.who) }

func apiResume(c *call, t *table.Table, _ game.Seat) error { return t.Resume(c.who) }

func apiFinish(c *call, t *table.Table, _ game.Seat) error { return t.Finish(c.who) }

func apiEvents(c *call, t *table.Table, seat game.Seat) error {
	sub, err := t.Stream(c.who, seat)
	if err != nil {
		return err
	}
	return c.stream(sub, func(u *table.Update) any { return answerOf(u.Sight) })
}
