package web

import (
	"bytes"
	"encoding/json"
	"slices"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/ui"
)

func (s *Server) export(c *call) error {
	var file bytes.Buffer
	if err := table.Export(c.ctx(), s.Store, c.r.PathValue("table"), &file); err != nil {
		return err
	}
	return c.attach("houserules-"+c.r.PathValue("table")+".json", file.Bytes())
}

func (s *Server) download(c *call, t *table.Table, sight *table.Sight) error {
	name := c.r.PathValue("file")
	if name == "setup.json" {
		return hostOnly(func(c *call) error { return sendSetup(c, t) })(c)
	}
	downloads := s.screenOf(t).Screen.Downloads
	at := slices.IndexFunc(downloads, func(d ui.Download) bool { return d.File == name })
	if at < 0 || !offered(downloads[at], sight.View) {
		return notFound()
	}
	lines, err := t.WholeLog(c.ctx(), c.who, sight.Seat, 0)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := downloads[at].Write(&file, sight.View, lists.Map(lines, func(l table.Line) game.Entry { return *l.Entry })); err != nil {
		return err
	}
	return c.attach(name, file.Bytes())
}

func offered(d ui.Download, view any) bool { return d.Lacks == nil || !d.Lacks(view) }

func sendSetup(c *call, t *table.Table) error {
	doc, err := t.Setup()
	if err != nil {
		return err
	}
	file, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return err
	}
	return c.attach("setup.json", file)
}

func tablePicture(c *call, t *table.Table, _ *table.Sight) error {
	return c.sendPicture(game.ExtrasOf(t.Rules()).Pictures[c.r.PathValue("name")])
}
