package view

import (
	"fmt"
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/crawl"
)

const (
	longestSide = 11
	anyShape    = -1
)

// A sizing is how far the players have got with tapping in a new area's size.
type sizing struct {
	zone  int // 1 for the open air
	width int // 0 until it is picked, or anyShape
}

func (z sizing) key() string { return fmt.Sprintf("size:%d:%d", z.zone, z.width) }

// sizing reads the viewer's pick, or else a hint, and reports whether it is one.
func (s scene) sizing() (z sizing, begun bool) {
	for _, offer := range s.offers(nil, crawl.NewArea) {
		if offer.ID == s.Hint && s.Pick == "" {
			return sizing{int(offer.Move.With), anyShape}, true
		}
	}
	_, err := fmt.Sscanf(s.Pick, "size:%d:%d", &z.zone, &z.width)
	return z, err == nil
}

// A size is one key of the keypad.
type size struct {
	game.Offer
	caption string
}

func (s scene) sizes(z sizing) (sizes []size) {
	for _, offer := range s.offers(func(m game.Move) bool { return int(m.With) == z.zone }, crawl.NewArea) {
		switch squares := int(offer.Move.Target); {
		case z.width == anyShape:
			sizes = append(sizes, size{offer, fmt.Sprint(squares)})
		case z.width > 0 && squares%z.width == 0 && squares/z.width <= longestSide:
			sizes = append(sizes, size{offer, fmt.Sprint(z.width, "×", squares/z.width)})
		}
	}
	return sizes
}

func (s scene) newestFirst() []crawl.AreaView {
	areas := slices.Clone(s.v.Areas)
	slices.Reverse(areas)
	return areas
}
