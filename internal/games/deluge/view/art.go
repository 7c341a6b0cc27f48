package view

import (
	"strings"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

const (
	sword  = "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4"
	arrow  = "M4 20L20 4M12 4h8v8M4 15h5v5"
	spark  = "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z"
	chase  = "M4 5l7 7-7 7M13 5l7 7-7 7"
	burst  = "M12 3v18M4 7.5l16 9M20 7.5l-16 9"
	talons = "M7 3c3 6 2 12-3 17M13 3c3 6 2 12-3 18M19 4c3 6 2 11-3 16"
)

// glyphs are our own drawings for faces and classes, as strokes in a 24 by 24 box.
var glyphs = map[string]string{
	"melee": sword, "missile": arrow, "magic": spark, "maneuver": chase, "cavalry": chase, "monster": talons, "claw": talons,
	"save":     "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
	"ID":       "M12 3a4.5 4.5 0 100 9 4.5 4.5 0 000-9M4 21c0-4 3-6 8-6s8 2 8 6",
	"eighth":   "M6 21V3M6 4h13l-3 4.5 3 4.5H6",
	"jaws":     "M3 4l3 6 3-6 3 6 3-6 3 6 3-6M3 20l3-5 3 5 3-5 3 5 3-5 3 5",
	"breath":   "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 3-7 1 1 2 2 2 3 2-2 2-6 2-9z",
	"tail":     "M3 20c9 2 12-2 9-6s1-7 6-7M16 3l6 3-5 5z",
	"wing":     "M3 19C4 9 10 4 21 4c-2 2-2 4-1 6-3 0-5 1-5 4-3-1-5 1-5 4-3-1-5-1-7 1z",
	"treasure": "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",
	"belly":    "M12 3a8 9 0 100 18 8 9 0 000-18M5 9c4 2 10 2 14 0M5 15c4 2 10 2 14 0",
}

// dragonShape is a dragon's head in a 64 by 64 box, with its eye cut out.
const dragonShape = "M60 3c-8 2-15 6-20 11l1-10c-5 4-8 9-10 14l-9 3-5 5-12 3-2 7 4 1 1 4 3-4 2 4 3-4 9 1-7 6-9 1 3 5 13-1 7-4c2 6 1 11-3 17h26" +
	"c2-5 2-9 1-13l7-1-8-7 7-4-9-4 6-7-10 1c3-8 7-16 11-24zM25 27l9-3-3 6z"

// glyph is the drawing for a face or a class. Any special icon is a burst.
func glyph(name string) string {
	if path, ok := glyphs[strings.TrimPrefix(strings.TrimPrefix(name, "heavy_"), "light_")]; ok {
		return path
	}
	return burst
}

// A side is a face of a die, ready to draw.
type side struct {
	glyph, caption, title, style string
	count                        int
}

func unitSide(f catalog.Face, style string) side {
	s := side{glyph: glyph(f.Icon.String()), title: f.String(), style: style, count: f.Count}
	if f.Icon.Special() {
		s.glyph, s.caption, s.title = burst, f.Icon.String(), s.title+": "+f.Icon.Help()
	}
	return s
}

func sideOf(face game.Face) side {
	s := side{glyph: glyph(face.Label), caption: face.Label, title: face.Label, style: face.Style}
	if f, err := catalog.ParseFace(face.Label); err == nil {
		s = unitSide(f, face.Style)
	}
	s.title = face.Die + ": " + s.title
	return s
}
