package party

import (
	"cmp"
	"errors"
	"slices"

	"houserules/internal/base/lists"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/engine/game"
	"houserules/internal/engine/shelf"
)

// Kind is the kind under which the shelf keeps each Campaign.
const Kind = "party"

// DefaultName is a campaign's name until it is given another.
const DefaultName = "Our party"

// Limits on a Campaign.
const (
	MostRoster  = 60
	MostEntries = 5000 // games in its journal
)

// A Campaign is a roster of characters, and all that has happened to them.
type Campaign struct {
	Roster  hero.Party        `json:"roster,omitempty"`
	Journal []Entry           `json:"journal,omitempty"`
	Notes   map[string]string `json:"notes,omitempty"`   // the host's, by evening
	Journey [][]string        `json:"journey,omitempty"` // the regions on each leg of the last way home
}

// Migrations implements game.Migrator. A campaign was once its roster alone.
func (Campaign) Migrations() []func(*any) error {
	return []func(*any) error{func(kept *any) error {
		*kept = map[string]any{"roster": *kept}
		return nil
	}}
}

// Open finds the campaign with a name, or with none the one that was last changed or played.
// If none is kept, the name is empty.
func Open(shelf game.Shelf, name string) (Campaign, string, error) {
	c, found, err := game.Newest[Campaign](shelf, Kind, name)
	if err == nil && found == "" && name != "" {
		err = game.Faultf("party_name", "no party called %q is kept", name)
	}
	return c, found, err
}

// Amend makes the difference between two versions of a campaign to the one that is kept, and returns its name.
func Amend(s *shelf.Shelf, name string, was, now Campaign) (string, error) {
	name = cmp.Or(name, DefaultName)
	before, err := game.Keep(Kind, name, was)
	after, failed := game.Keep(Kind, name, now)
	if err := errors.Join(err, failed, CheckRoster(now.Roster)); err != nil {
		return "", err
	}
	_, err = s.Amend(before.Data, after)
	return name, err
}

// With is the campaign with another roster.
func (c Campaign) With(roster hero.Party) Campaign {
	c.Roster = roster
	return c
}

// Here is who plays tonight.
func (c Campaign) Here() hero.Party {
	return lists.Filter(c.Roster, func(c hero.Character) bool { return !c.Away && !c.Dead })
}

// Absent is who might yet turn up.
func (c Campaign) Absent() hero.Party {
	return lists.Filter(c.Roster, func(c hero.Character) bool { return c.Away && !c.Dead })
}

// A Company is who sits down to a game.
type Company struct {
	Campaign     string // that they come home to: none for the Sample, or for those from a setup's own files
	Here, Absent hero.Party
	Sample       bool
}

// Tonight is the company of a campaign as Open finds it, or else the Sample.
func Tonight(shelf game.Shelf, name string) (Company, error) {
	c, name, err := Open(shelf, name)
	if err != nil || name == "" {
		return Company{Here: Sample(), Sample: true}, err
	}
	company := Company{Campaign: name, Here: c.Here(), Absent: c.Absent()}
	if _, brought, _ := Open(shelf.Brought(), name); brought != "" {
		company.Campaign = ""
	}
	switch {
	case len(company.Here)+len(company.Absent) == 0:
		err = game.Refuse("%s has no living character. Add one in the lobby, under The party.", name)
	case len(company.Here) == 0:
		err = game.Refuse("Nobody in %s is here tonight. Tick who is.", name)
	case len(company.Here) > Most:
		err = game.Refuse("A table seats %d characters, and %s has %d. Tick who is here tonight.", Most, name, len(company.Here))
	case len(c.Journal) >= MostEntries:
		err = game.Refuse("The journal of %s has reached the limit of %d games.", name, MostEntries)
	}
	return company, err
}

// Take is the characters of Tonight, with their campaign.
func Take(shelf game.Shelf, name string) (hero.Party, string, error) {
	company, err := Tonight(shelf, name)
	return company.Here, company.Campaign, err
}

// admit puts a newcomer on the roster, or ticks one who is on it. It reports whether there was room.
func (c *Campaign) admit(newcomer hero.Character) bool {
	if at := Index(c.Roster, newcomer.Name); at >= 0 {
		c.Roster[at].Away = false
	} else if newcomer.Away = false; len(c.Roster) < MostRoster {
		c.Roster = append(slices.Clip(c.Roster), newcomer)
	}
	return Index(c.Roster, newcomer.Name) >= 0
}
