// Package roster is the form in which a party is entered: a page of its own,
// and a part of any game's set-up. Every change is kept at once.
package roster

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/content/fifth"
	"houserules/internal/content/party"
	"houserules/internal/game"
	"houserules/internal/web/ui"
	"houserules/internal/words"
)

// Tool is the party's own page.
var Tool = ui.Tool{
	Slug: "party", Name: "The party", Help: "Enter the characters once, for initiative, the montage, the escape and battles.", HostOnly: true,
	Page: func(v *ui.Visit) templ.Component {
		_, form := Edit(v)
		return form
	},
}

// A roster is one visit to the form.
type roster struct {
	*ui.Visit
	name    string // empty while it is the sample
	party   fifth.Party
	others  []string // the names of all kept parties
	problem error
}

// Edit applies a visit to the kept party that it has chosen, and returns that
// party's name, which is empty for the sample, with the form.
func Edit(v *ui.Visit) (string, templ.Component) {
	r := &roster{Visit: v}
	r.problem = cmp.Or(r.edit(), r.list())
	return r.name, form(r)
}

func (r *roster) edit() (err error) {
	shown, chosen := r.Form.Get("roster.shown"), r.Form.Get("roster.party")
	if r.party, r.name, err = party.Take(r.Shelf, cmp.Or(chosen, shown)); err != nil || cmp.Or(chosen, shown) != shown {
		return err
	}
	edited, name := slices.Clone(r.party), r.name
	for i := range edited {
		// A page that is out of date must not write one character's figures over another's.
		if r.Form.Get(prefix(i)+"was") != edited[i].Name {
			continue
		}
		if err := read(&edited[i], r.Form, prefix(i)); err != nil {
			return err
		}
	}
	if edited, name, err = r.act(edited, name); err != nil {
		return err
	}
	if name == r.name && reflect.DeepEqual(edited, r.party) {
		return nil
	}
	if err := party.Check(edited); err != nil {
		return err
	}
	kept, err := game.Keep(party.Kind, cmp.Or(name, party.DefaultName), edited)
	if err != nil {
		return err
	}
	r.name, r.party = kept.Name, edited
	return r.Keep(kept)
}

func (r *roster) act(edited fifth.Party, name string) (_ fifth.Party, _ string, err error) {
	for _, file := range r.Files {
		if file.Input == "roster.file" {
			if edited, err = fifth.ReadParty(file.Name, file.Data); err != nil {
				return nil, "", err
			}
		}
	}
	for _, action := range r.Actions {
		switch verb, who, _ := strings.Cut(action, ":"); verb {
		case "roster.add":
			if name == "" {
				edited = nil // the sample was only standing in
			}
			edited = append(edited, fifth.Character{Name: unusedName(edited)})
		case "roster.remove":
			edited = slices.DeleteFunc(edited, func(c fifth.Character) bool { return c.Name == who })
		case "roster.new":
			if name, err = r.newName(); err != nil {
				return nil, "", err
			}
			edited = fifth.Party{{Name: unusedName(nil)}}
		}
	}
	return edited, name, nil
}

func (r *roster) newName() (string, error) {
	name, err := (&game.Field{Label: "The new party's name", Kind: game.Line}).Check(r.Form.Get("roster.name"))
	if err != nil {
		return "", err
	}
	if _, taken, err := game.Newest[fifth.Party](r.Shelf, party.Kind, name); err != nil || taken != "" {
		return "", cmp.Or(err, game.Refuse("There is already a party called %s.", taken))
	}
	return name, nil
}

func unusedName(p fifth.Party) string {
	for n := len(p) + 1; ; n++ {
		if name := fmt.Sprint("Character ", n); party.Index(p, name) < 0 {
			return name
		}
	}
}

func (r *roster) list() error {
	kept, err := r.Shelf(party.Kind)
	for _, k := range kept {
		r.others = append(r.others, k.Name)
	}
	slices.Sort(r.others)
	return err
}

func prefix(i int) string { return fmt.Sprint("roster.", i, ".") }

type figure struct {
	name, label string
	at          *int
	most        int
}

func figures(c *fifth.Character) []figure {
	return []figure{
		{"dex", "Dexterity", &c.Dexterity, 30}, {"level", "Level", &c.Level, 30}, {"ac", "Armour class", &c.AC, 40},
		{"max_hp", "Hit points", &c.MaxHP, 9999}, {"speed", "Speed", &c.Speed, 500}, {"str", "Strength", &c.Strength, 30},
		{"con", "Constitution", &c.Constitution, 30}, {"int", "Intelligence", &c.Intelligence, 30},
		{"wis", "Wisdom", &c.Wisdom, 30}, {"cha", "Charisma", &c.Charisma, 30},
	}
}

var skills = []fifth.Skill{fifth.Survival, fifth.Persuasion, fifth.Intimidation}

func fields(c *fifth.Character) []game.Field {
	all := []game.Field{{Name: "name", Label: "Name", Kind: game.Line, Default: c.Name}}
	for i, f := range figures(c) {
		field := game.Field{Name: f.name, Label: f.label, Kind: game.Number, Min: 1, Max: f.most, Optional: true, Advanced: i > 0}
		if *f.at != 0 {
			field.Default = strconv.Itoa(*f.at)
		}
		all = append(all, field)
	}
	size := game.Field{Name: "size", Label: "Size", Kind: game.OneOf, Default: c.WithDefaults().Size.String(), Advanced: true}
	for s := fifth.Tiny; s <= fifth.Gargantuan; s++ {
		size.Choices = append(size.Choices, game.Choice{Value: s.String()})
	}
	trained := game.Field{Name: "skills", Label: "Proficient in", Kind: game.AnyOf, Advanced: true}
	for _, skill := range skills {
		if trained.Choices = append(trained.Choices, game.Choice{Value: string(skill)}); slices.Contains(c.Skills, skill) {
			trained.Default = strings.TrimPrefix(trained.Default+","+string(skill), ",")
		}
	}
	return append(all,
		game.Field{Name: "weapons", Label: "Weapons", Kind: game.Line, Optional: true, Default: strings.Join(c.Weapons, ", ")},
		game.Field{Name: "spells", Label: "Spells", Kind: game.Paragraph, Optional: true, Default: strings.Join(c.Spells, ", "), Advanced: true},
		size, trained,
		game.Field{Name: "inspiration", Label: "Has inspiration", Kind: game.Switch, Default: map[bool]string{true: "yes"}[c.Inspiration], Advanced: true},
	)
}

func read(c *fifth.Character, form map[string][]string, prefix string) error {
	before, err := game.Fill(fields(c), nil)
	if err != nil {
		return err
	}
	values, err := game.Fill(fields(c), ui.Read(form, prefix, fields(c)))
	if err != nil || reflect.DeepEqual(values, before) {
		return err
	}
	for _, f := range figures(c) {
		*f.at = values.Int(f.name)
	}
	c.HP = min(c.HP, c.MaxHP)
	c.Name, c.Inspiration = values.Text("name"), values.Yes("inspiration")
	c.Weapons, c.Spells = names(values.Text("weapons")), names(values.Text("spells"))
	c.Skills = slices.DeleteFunc(slices.Clone(c.Skills), func(s fifth.Skill) bool { return slices.Contains(skills, s) })
	for _, skill := range values.List("skills") {
		c.Skills = append(c.Skills, fifth.Skill(skill))
	}
	c.Size = new(fifth.Size)
	return c.Size.UnmarshalText([]byte(values.Text("size")))
}

func names(list string) (all []string) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		if name = strings.TrimSpace(name); name != "" {
			all = append(all, name)
		}
	}
	return all
}

// unknown lists the weapons and spells that the SRD lacks, in case they are misspelt.
func unknown(c *fifth.Character) string {
	var missing []string
	for _, name := range c.Weapons {
		if _, ok := fifth.FindWeapon(name); !ok {
			missing = append(missing, name)
		}
	}
	for _, name := range c.Spells {
		if _, ok := fifth.FindSpell(name); !ok {
			missing = append(missing, name)
		}
	}
	return words.List(missing, "and")
}
