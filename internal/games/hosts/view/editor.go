package view

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts"
	"houserules/internal/games/hosts/plan"
	"houserules/internal/ui"
)

// An editor is one visit to the set-up page.
type editor struct {
	*ui.Draft
	battle   *plan.Battle
	bestiary *fifth.Bestiary

	preview *hosts.View // nil if the battle cannot be laid out
	fault   error       // why not
	notice  game.Text
	lines   string // the army list being typed
	tool    string // what a press on the map does: a terrain, or a piece to place
}

func edit(d *ui.Draft) (templ.Component, error) {
	e := &editor{Draft: d, battle: d.Content.(*plan.Battle), lines: d.Form.Get("lines"), tool: d.Form.Get("tool")}
	var err error
	if e.bestiary, err = hosts.Bestiary(d.Shelf); err != nil {
		return templ.NopComponent, err
	}
	var problems []error
	if e.custom() {
		problems = append(problems, e.spellOut(), e.readInputs())
		for _, file := range d.Files {
			problems = append(problems, e.readFile(file))
		}
	}
	for _, action := range d.Actions {
		verb, rest, _ := strings.Cut(action, ":")
		problems = append(problems, e.do(verb, rest))
	}
	e.layOut()
	return editorPage(e), errors.Join(problems...)
}

func (e *editor) custom() bool { return len(e.battle.Sides) == 2 }

func (e *editor) layOut() {
	var options game.Values
	if options, e.fault = game.Fill(hosts.Game.Options, e.Options); e.fault == nil {
		e.preview, e.fault = hosts.Preview(game.Setup{Options: options, Content: e.battle, Shelf: e.Shelf})
	}
}

// spellOut lists what a loaded setup file left to the shelf or to defaults, so that it can be edited.
func (e *editor) spellOut() error {
	b := e.battle
	for side := range b.Sides {
		if err := b.Sides[side].Gather(e.Shelf, e.bestiary, ""); err != nil {
			return err
		}
	}
	if b.Map.Width == 0 || b.Map.Height == 0 {
		if e.layOut(); e.fault == nil && e.preview.Map != nil {
			b.Map.Resize(e.preview.Map.Width, e.preview.Map.Height)
		}
	}
	return nil
}

// side is the army that is being added to.
func (e *editor) side() int {
	if e.Form.Get("to") == "1" {
		return 1
	}
	return 0
}

// key names a piece of the plan, and starts the names of its inputs.
func key(side int, list string, i int) string { return fmt.Sprintf("%d.%s.%d", side, list, i) }

// readInputs copies the page's inputs into the battle.
func (e *editor) readInputs() (err error) {
	text := func(name string, into *string) {
		if e.Form.Has(name) {
			*into = e.Form.Get(name)
		}
	}
	number := func(name string, into *int) {
		typed := strconv.Itoa(*into)
		text(name, &typed)
		if n, bad := strconv.Atoi(cmp.Or(typed, "0")); bad != nil {
			err = game.Refuse("“%.20s” is not a whole number", typed)
		} else {
			*into = n
		}
	}
	b := e.battle
	text("name", &b.Name)
	number("scale", &b.Scale)
	number("round_limit", &b.RoundLimit)
	for side := range b.Sides {
		army := &b.Sides[side]
		was := army.Name
		if text(fmt.Sprint(side, ".name"), &army.Name); b.Hold != nil && b.Hold.Side == was {
			b.Hold.Side = army.Name
		}
		for i := range army.Commanders {
			c, k := &army.Commanders[i], key(side, "commander", i)
			text(k+".name", &c.Name)
			text(k+".leads", &c.Leads)
			number(k+".hp", &c.HP)
			if sent := e.Form[k+".seat"]; len(sent) > 0 {
				c.OwnSeat = sent[len(sent)-1] == "yes"
			}
		}
		names := army.UnitNames()
		for i := range army.Units {
			u, k := &army.Units[i], key(side, "unit", i)
			text(k+".name", &u.Name)
			number(k+".count", &u.Count)
			number(k+".hp", &u.HP)
		}
		army.NameUnits(e.bestiary)
		army.Follow(names)
	}
	width, height := b.Map.Width, b.Map.Height
	number("width", &width)
	number("height", &height)
	return cmp.Or(err, e.resize(width, height))
}

func (e *editor) nameUnits() {
	for side := range e.battle.Sides {
		e.battle.Sides[side].NameUnits(e.bestiary)
	}
}

func (e *editor) resize(width, height int) error {
	m := &e.battle.Map
	switch {
	case width == m.Width && height == m.Height:
	case min(width, height) < plan.MinSide || max(width, height) > plan.MaxSide:
		return game.Refuse("Each side of the map must be from %d to %d spaces", plan.MinSide, plan.MaxSide)
	default:
		m.Resize(width, height)
	}
	return nil
}

func (e *editor) do(verb, rest string) error {
	if !e.custom() {
		return e.begin(verb)
	}
	defer e.nameUnits()
	army := &e.battle.Sides[e.side()]
	switch verb {
	case "ready":
		*e.battle = plan.Battle{}
	case "unit":
		army.Units = append(army.Units, plan.Unit{Monster: rest})
	case "commander":
		army.Commanders = append(army.Commanders, plan.Commander{Monster: rest})
	case "lines":
		return e.addLines()
	case "character":
		return e.addCharacter(army)
	case "army", "party":
		return e.addKept(army, verb, rest)
	case "keep":
		return e.keep(rest)
	case "remove":
		e.remove(rest)
	case "tool":
		e.tool = rest
	case "map":
		return e.press(rest)
	case "arrange":
		e.battle.Sides[0].Withdraw()
		e.battle.Sides[1].Withdraw()
	case "plain":
		e.battle.Map.Backdrop = ""
	case "free":
		e.battle.Hold = nil
	}
	return nil
}

// begin starts a battle of the game master's own, from nothing or from the ready one.
func (e *editor) begin(verb string) error {
	const side = 18
	switch verb {
	case "blank":
		*e.battle = plan.Battle{Name: "My battle", Scale: plan.DefaultScale, Sides: []plan.Side{{Name: "Blue"}, {Name: "Red"}}}
	case "copy":
		ready, err := plan.Load(cmp.Or(e.Options["battle"], plan.DefaultBattle))
		if err != nil {
			return err
		}
		*e.battle, e.Options["preset"] = *ready, cmp.Or(e.Options["preset"], "heroic")
		e.nameUnits()
	default:
		return nil
	}
	e.battle.Map.Resize(e.battle.Map.Size(side))
	return nil
}

func (e *editor) remove(piece string) {
	for side := range e.battle.Sides {
		army := &e.battle.Sides[side]
		for i := range slices.Backward(army.Units) {
			if key(side, "unit", i) == piece {
				names := army.UnitNames()
				army.Units[i].Name = "" // which frees its commander
				army.Follow(names)
				army.Units = slices.Delete(army.Units, i, i+1)
			}
		}
		for i := range slices.Backward(army.Commanders) {
			if key(side, "commander", i) == piece {
				army.Commanders = slices.Delete(army.Commanders, i, i+1)
			}
		}
	}
	e.tool = ""
}

// A posting is where the plan puts one piece.
type posting struct {
	key string
	at  **grid.Cell
}

// postings lists the plan's pieces in the order of the preview's.
func (e *editor) postings() (all []posting) {
	for side := range e.battle.Sides {
		army := &e.battle.Sides[side]
		for i := range army.Units {
			all = append(all, posting{key(side, "unit", i), &army.Units[i].At})
		}
		for i := range army.Commanders {
			all = append(all, posting{key(side, "commander", i), &army.Commanders[i].At})
		}
	}
	return all
}

// brush is the terrain being painted, if any.
func (e *editor) brush() (plan.Terrain, bool) {
	i := slices.IndexFunc(plan.Terrains(), func(t plan.Terrain) bool { return terrainArt[t].class == e.tool })
	return plan.Terrains()[max(0, i)], i >= 0
}

// press paints or places at a point of the map.
func (e *editor) press(point string) error {
	m := &e.battle.Map
	g := e.grid()
	var x, y float64
	if _, err := fmt.Sscanf(point, "%g,%g", &x, &y); err != nil {
		return game.Refuse("Point at a space of the map")
	}
	c := g.CellAt(grid.Point{X: x / space, Y: y / space})
	if !g.Contains(c) {
		return nil
	}
	if terrain, ok := e.brush(); ok {
		if _, err := m.Ground(g); err != nil {
			return err
		}
		m.Resize(m.Width, m.Height)
		m.Paint(c, terrain)
		return nil
	}
	return e.place(c)
}

// place moves the chosen piece, and pins the others so that they do not shift to make room.
func (e *editor) place(c grid.Cell) error {
	postings := e.postings()
	chosen := slices.IndexFunc(postings, func(p posting) bool { return p.key == e.tool })
	if chosen < 0 {
		return nil
	}
	if e.layOut(); e.fault == nil && len(postings) == len(e.preview.Pieces) {
		for i, post := range postings {
			*post.at = &e.preview.Pieces[i].At
		}
	}
	at, sound := postings[chosen].at, e.fault == nil
	was := *at
	*at = &c
	if e.layOut(); e.fault != nil && sound {
		*at = was
		return e.fault
	}
	e.tool = ""
	return nil
}

// sketch is the preview, or the bare ground while the armies do not fit on it.
func (e *editor) sketch() *hosts.View {
	if e.preview != nil && e.fault == nil {
		if e.preview.Map == nil {
			return nil
		}
		return e.preview
	}
	m := &hosts.MapView{Grid: e.grid()}
	var err error
	if m.Terrain, err = e.battle.Map.Ground(m.Grid); err != nil {
		return nil
	}
	return &hosts.View{Title: e.battle.Name, Map: m, Actor: none}
}

func (e *editor) grid() grid.Grid {
	return grid.Grid{Width: e.battle.Map.Width, Height: e.battle.Map.Height, Hexes: e.Options["board"] == "hexes"}
}

func (e *editor) backdrop() string {
	if e.battle.Map.Backdrop == "" {
		return ""
	}
	return "/library/pictures/" + url.PathEscape(e.battle.Map.Backdrop)
}
