package crawl

import (
	"strconv"
	"strings"
	"unicode"

	"houserules/internal/base/grid"
	"houserules/internal/content/box"
	"houserules/internal/engine/game"
)

const (
	tiles    = 5
	tileSide = 11
	// maxAreas leaves every face an area that the largest party can start in.
	maxAreas = 16
)

var tileGrid = grid.Grid{Width: tileSide, Height: tileSide}

// A face is one side of a tile.
type face struct {
	area  [tileSide * tileSide]uint8
	zones []bool // whether each area is in the open air
}

// areaAt is the area of a square once the face has had some quarter turns.
func (f *face) areaAt(c grid.Cell, turns int) int {
	for range turns {
		c = grid.Cell{X: c.Y, Y: tileSide - 1 - c.X}
	}
	return int(f.area[tileGrid.Index(c)])
}

func readFace(c *box.Card) (f face, err error) {
	drawing := c.Values.Text("layout")
	if strings.Contains(drawing, ":") {
		drawing, err = drawBands(drawing)
	}
	if err == nil {
		f, err = parseFace(drawing)
	}
	if err != nil {
		return f, c.Blame("layout", err)
	}
	return f, nil
}

// drawBands turns "5: 5, 6z / 6: 11", heights with their widths, into letters.
func drawBands(bands string) (string, error) {
	var drawing strings.Builder
	area := rune(0)
	for band := range strings.SplitSeq(strings.ToLower(bands), "/") {
		tall, widths, _ := strings.Cut(band, ":")
		var row strings.Builder
		for _, typed := range fields(widths) {
			digits, zone := strings.CutSuffix(typed, "z")
			width, err := strconv.Atoi(digits)
			if err != nil || width < 1 || width > tileSide {
				return "", game.Refuse("%.20q is not a width from 1 to %d", typed, tileSide)
			}
			letter := 'A' + min(area, maxAreas)
			if area++; zone {
				letter = unicode.ToLower(letter)
			}
			row.WriteString(strings.Repeat(string(letter), width))
		}
		height, err := strconv.Atoi(strings.TrimSpace(tall))
		if err != nil || height < 1 || height > tileSide {
			return "", game.Refuse("%.20q is not a height from 1 to %d", tall, tileSide)
		}
		drawing.WriteString(strings.Repeat(row.String()+"\n", height))
	}
	return drawing.String(), nil
}

func parseFace(drawing string) (face, error) {
	var f face
	rows := fields(drawing)
	if len(rows) != tileSide {
		return f, game.Refuse("a tile has %d rows, not %d", tileSide, len(rows))
	}
	areas := map[rune]uint8{}
	var firsts []grid.Cell
	for y, row := range rows {
		if n := len([]rune(row)); n != tileSide {
			return f, game.Refuse("row %d has %d squares, not %d", y+1, n, tileSide)
		}
		for x, letter := range []rune(row) {
			if _, known := areas[letter]; !known {
				areas[letter] = uint8(len(f.zones))
				f.zones, firsts = append(f.zones, unicode.IsLower(letter)), append(firsts, grid.Cell{X: x, Y: y})
			}
			f.area[y*tileSide+x] = areas[letter]
		}
	}
	if len(areas) < 2 || len(areas) > maxAreas {
		return f, game.Refuse("a tile has from 2 to %d areas", maxAreas)
	}
	search := grid.Search{Straight: true}
	search.Run(tileGrid, tileGrid.Len(), func(from, to grid.Cell) int { return stepIf(f.areaAt(from, 0) == f.areaAt(to, 0)) }, firsts...)
	if len(search.Reached()) < tileGrid.Len() {
		return f, game.Refuse("one letter is used for two areas that do not touch")
	}
	return f, nil
}

// stepIf is the cost of a step that may or may not be taken.
func stepIf(allowed bool) int {
	if allowed {
		return 1
	}
	return grid.Blocked
}
