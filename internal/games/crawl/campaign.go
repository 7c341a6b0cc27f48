package crawl

import (
	"maps"

	"houserules/internal/game"
	"houserules/internal/words"
)

// CampaignKind is the kind under which the shelf keeps each Campaign.
const CampaignKind = "campaign"

// CampaignLength is four missions at level 1, four at level 2 and three at level 3.
const CampaignLength = 11

// A Campaign is what a party carries from one evening to the next.
type Campaign struct {
	Name  string              `json:"name"`
	Won   int                 `json:"won"`
	Items map[string][]string `json:"items,omitempty"` // what each hero has beyond the basic items
}

// Next is the mission that the party has reached, and its level.
func (c *Campaign) Next() (Mission, int) {
	at := min(max(c.Won, 0), CampaignLength-1)
	if at == CampaignLength-1 {
		return Slay, levels
	}
	return Mission(missionChoices[at%len(missionChoices)].Value), 1 + at/len(missionChoices)
}

// lookUp finds a campaign on the shelf, or begins one.
func lookUp(shelf game.Shelf, name string) (*Campaign, error) {
	kept, err := game.Take[Campaign](shelf, CampaignKind)
	campaign := &Campaign{Name: name}
	for i := range kept {
		if words.Fold(kept[i].Name) == words.Fold(name) {
			campaign = &kept[i]
		}
	}
	return campaign, err
}

func resume(shelf game.Shelf, name string) (*Campaign, error) {
	campaign, err := lookUp(shelf, name)
	if campaign.Won >= CampaignLength {
		return nil, &game.Fault{Path: "campaign", Err: game.Refuse("The campaign %s is complete. Name a new one.", campaign.Name)}
	}
	return campaign, err
}

// Keeps implements game.Keeper. The living keep their finds, the dead return
// with basic items only, and a lost mission is played again.
func (s *State) Keeps(shelf game.Shelf) ([]game.Kept, error) {
	r := s.rules
	if r.Campaign == nil {
		return nil, nil
	}
	// A rematch of an earlier mission must not set the campaign back.
	if now, err := lookUp(shelf, r.Campaign.Name); err != nil || now.Won > r.Campaign.Won+oneIf(s.Ending == Won) {
		return nil, err
	}
	next := Campaign{Name: r.Campaign.Name, Won: r.Campaign.Won + oneIf(s.Ending == Won), Items: map[string][]string{}}
	maps.Copy(next.Items, r.Campaign.Items) // those who stayed at home keep theirs
	for h, c := range r.party {
		if r.companion {
			break // the items are real cards
		}
		delete(next.Items, c.id)
		for card := range s.held(Figure(h)) {
			if int(card) >= r.kits && s.Heroes[h].HP > 0 {
				next.Items[c.id] = append(next.Items[c.id], r.cards[card].id)
			}
		}
	}
	kept, err := game.Keep(CampaignKind, next.Name, next)
	return []game.Kept{kept}, err
}
