package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
	"houserules/internal/games/montage"
	"houserules/internal/ui"
	"houserules/internal/ui/roster"
)

func regionPrefix(i int) string { return ui.Row("region", i) }

func regionFields(r *montage.Region) []game.Field {
	land := game.Field{Name: "landscape", Label: "Landscape", Kind: game.OneOf, Choices: game.Choices(montage.Landscapes()...), Default: r.Landscape, Optional: true}
	if r.Landscape != "" && !slices.Contains(montage.Landscapes(), r.Landscape) {
		land.Choices = append(land.Choices, game.Choice{Value: r.Landscape})
	}
	return []game.Field{
		{Name: "name", Label: "Region", Kind: game.Line, Default: r.Name},
		land,
		{Name: "navigation_dc", Label: "Navigation DC", Kind: game.Number, Min: 1, Max: montage.MaxDC, Default: strconv.Itoa(r.NavigationDC)},
		{Name: "difficulty", Label: "Difficulty", Kind: game.Number, Min: -montage.MaxBonus, Max: montage.MaxBonus, Default: strconv.Itoa(r.Difficulty)},
		{Name: "landmarks", Label: "Landmarks, a line each", Kind: game.Paragraph, Default: strings.Join(r.Landmarks, "\n"), Optional: true, Advanced: true},
	}
}

// legFields offer the regions by their places, which a change of name leaves alone.
func legFields(c *montage.Content) (fields []game.Field) {
	for leg := range c.Legs {
		label := fmt.Sprint("Leg ", leg+1)
		if three := []string{"The beginning", "The middle", "The end"}; len(c.Legs) == len(three) {
			label = three[leg]
		}
		f := game.Field{Name: strconv.Itoa(leg), Label: label, Kind: game.AnyOf}
		var chosen []string
		for i, region := range c.Regions {
			f.Choices = append(f.Choices, game.Choice{Value: strconv.Itoa(i), Label: region.Name})
			if slices.ContainsFunc(c.Legs[leg], func(name string) bool { return montage.FindRegion(c.Regions, name) == i }) {
				chosen = append(chosen, strconv.Itoa(i))
			}
		}
		f.Default = strings.Join(chosen, ",")
		fields = append(fields, f)
	}
	return fields
}

// edit lays out the journey from the kept regions, and keeps them again when it starts.
func edit(d *ui.Draft) (templ.Component, error) {
	c := d.Content.(*montage.Content)
	members := templ.Component(templ.NopComponent)
	if len(c.Party) == 0 { // a setup file's own party stays as it is
		c.PartyName, members = roster.Edit(&d.Visit, c.PartyName)
	}
	var taken []montage.Region // from the shelf, as they were then
	d.Carried("regions", &taken)
	err := editRegions(d, c, &taken)
	return editor(c, taken, members), err
}

func editRegions(d *ui.Draft, c *montage.Content, taken *[]montage.Region) (err error) {
	if len(c.Regions) == 0 {
		*taken, err = game.Take[montage.Region](d.Shelf, montage.RegionKind)
		if c.Regions = slices.Clone(*taken); len(c.Regions) == 0 && len(c.Legs) == 0 {
			c.Regions, c.Legs = montage.SampleJourney()
		} else if len(c.Legs) == 0 {
			if c.Legs = montage.LastJourney(d.Shelf, c.PartyName, c.Regions); len(c.Legs) == 0 {
				c.Legs = lists.Map(c.Regions, func(r montage.Region) []string { return []string{r.Name} })
			}
		}
	}
	count, _ := strconv.Atoi(d.Options["leg_count"])
	if count < 1 || count > montage.MaxLegs {
		count = montage.UsualLegs
	}
	c.Legs = montage.Stretch(c.Legs, count)
	if err != nil {
		return err
	}
	legs, err := d.Fill("leg.", legFields(c))
	if err != nil {
		return err
	}
	regions, err := readRegions(d, c.Regions)
	if err != nil {
		return err
	}
	c.Regions = regions
	for leg := range c.Legs {
		c.Legs[leg] = []string{}
		for _, place := range legs.List(strconv.Itoa(leg)) {
			i, _ := strconv.Atoi(place)
			c.Legs[leg] = append(c.Legs[leg], c.Regions[i].Name)
		}
	}
	return d.Do(func(verb, name string) error { return act(d, c, *taken, verb, name) })
}

func readRegions(d *ui.Draft, before []montage.Region) ([]montage.Region, error) {
	regions := make([]montage.Region, len(before))
	for i := range before {
		fields := regionFields(&before[i])
		v, err := d.Fill(regionPrefix(i), fields)
		if err != nil {
			return nil, err
		}
		regions[i] = montage.Region{
			Name: v.Text("name"), Landscape: v.Text("landscape"), NavigationDC: v.Int("navigation_dc"), Difficulty: v.Int("difficulty"),
			Landmarks: strings.FieldsFunc(v.Text("landmarks"), func(r rune) bool { return r == '\n' }),
		}
	}
	return regions, nil
}

func act(d *ui.Draft, c *montage.Content, taken []montage.Region, verb, name string) error {
	switch verb {
	case "region.add":
		c.Regions = append(c.Regions, montage.Region{Name: fmt.Sprint("Region ", len(c.Regions)+1), NavigationDC: 10})
	case "region.remove":
		c.Regions = slices.DeleteFunc(c.Regions, func(r montage.Region) bool { return r.Name == name })
		for leg := range c.Legs {
			c.Legs[leg] = slices.DeleteFunc(c.Legs[leg], func(passed string) bool { return passed == name })
		}
		if montage.FindRegion(taken, name) >= 0 {
			return d.Library.Remove(montage.RegionKind, name)
		}
	case "start":
		for _, region := range c.Regions {
			if err := keepRegion(d, taken, region); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepRegion keeps what was changed of one that came from the shelf. Any other is new to it.
func keepRegion(d *ui.Draft, taken []montage.Region, region montage.Region) error {
	if at := montage.FindRegion(taken, region.Name); at >= 0 {
		_, err := d.Amend(montage.RegionKind, region.Name, taken[at], region)
		return err
	}
	return d.Keep(montage.RegionKind, region.Name, region)
}
