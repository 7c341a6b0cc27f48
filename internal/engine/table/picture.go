package table

import (
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/shelf"
)

// picturesOf names the place on the shelf for the pictures of one table's pieces.
func picturesOf(table string) string { return "pictures of " + table }

func (t *Table) pictures() (map[game.Seat][]byte, error) {
	pictures, found, err := shelf.Recall[map[game.Seat][]byte](t.shelf, picturesOf(t.id))
	if !found {
		pictures = map[game.Seat][]byte{}
	}
	return pictures, err
}

// SetPicture gives a seat's piece a picture, or with none takes it away.
func (t *Table) SetPicture(who Who, seat game.Seat, picture []byte) error {
	return t.changeSeat(seat, func(c *change, s *record.Seat) error {
		if !who.Host && !t.plays(who, seat) {
			return notYours()
		}
		pictures, err := t.pictures()
		if err != nil {
			return err
		}
		if pictures[seat], s.Picture = picture, c.Version; len(picture) == 0 {
			s.Picture = 0
		}
		return t.shelf.Remember(picturesOf(t.id), pictures)
	})
}

// Picture is that of a seat's piece, or nil.
func (t *Table) Picture(who Who, seat game.Seat) ([]byte, error) {
	if _, admitted := t.SeatOf(who); !admitted {
		return nil, noTable()
	}
	pictures, err := t.pictures()
	return pictures[seat], err
}
