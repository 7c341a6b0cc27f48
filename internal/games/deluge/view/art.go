package view

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"strings"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge"
	"houserules/internal/games/deluge/catalog"
	"houserules/internal/ui/icon"
)

var (
	//go:embed faces.icons
	facesTable string
	//go:embed dice.icons
	diceTable string

	faceIcons  = icon.Read(facesTable)
	likenesses = icon.Read(diceTable)
)

// A solid is the shape of a die, and the class that cuts it out.
type solid string

const (
	d6  solid = "d6"
	d8  solid = "d8"
	d10 solid = "d10"
	d12 solid = "d12"
)

// facets are the sides around a solid's top face, in a box of 100: the lit ones, then the shaded.
var facets = map[solid][2]string{
	d6:  {"M0 0h100L88 12H12zM0 0l12 12v76L0 100z", "M100 0v100L88 88V12zM0 100l12-12h76l12 12z"},
	d8:  {"M50 0L3 24v54z", "M50 0l47 24v54zM3 78h94l-47 22z"},
	d10: {"M50 0L0 44v20l14 2z", "M50 0l50 44v20l-14 2zM0 64l14 2 36 22v12zM100 64l-14 2-36 22v12z"},
	d12: {"M50 0L21 10 2 35l12 3 36-26zM50 0l29 10 19 25-12 3-36-26zM2 35v30l19 25 7-9-14-43z", "M98 35v30L79 90l-7-9 14-43zM21 90l29 10 29-10-7-9H28z"},
}

// A side is a die as it lies, ready to draw.
type side struct {
	solid          solid
	icon           icon.Name
	style          string // its colours and size
	number         int    // of results, or a terrain's face
	caption, title string
}

func unitStyle(u catalog.Unit) string { return deluge.Style(u.Species.Elements()) }

func unitAtRest(u catalog.Unit) side {
	s := side{solid: d6, icon: likenesses.Of(u.Name, u.Class, "die"), style: fmt.Sprint(unitStyle(u), " size-", u.Health)}
	if len(u.Faces) > 6 {
		s.solid = d10
	}
	return s
}

func unitOnTheMat(u deluge.Piece) side {
	s := unitAtRest(u.Unit)
	if u.Rolled.Count > 0 {
		s.icon, s.number = faceIcons.Of(u.Rolled.Icon.String()), u.Rolled.Count
	}
	return s
}

func unitSide(f catalog.Face, style string) side {
	s := side{solid: d6, icon: faceIcons.Of(f.Icon.String()), style: style, number: f.Count, caption: f.Icon.String(), title: f.String()}
	if f.Icon.Special() {
		s.title += ": " + f.Icon.Help()
	}
	return s
}

func dragonAtRest(d catalog.Dragon) side {
	return side{solid: d12, icon: likenesses.Of(d.Name), style: deluge.Style(d.Element)}
}

// dragonOnTheMat shows the dragon's last face, if it took part in the latest roll.
func dragonOnTheMat(d catalog.Dragon, t deluge.Tray) side {
	s := dragonAtRest(d)
	for _, face := range t.Dragons {
		if face.Die == d.Name {
			s.icon, s.caption = faceIcons.Of(face.Label), face.Label
		}
	}
	return s
}

func terrainSide(t catalog.Terrain, face int) side {
	return side{solid: d8, icon: faceIcons.Of(action(t, face)), style: deluge.Style(t.Elements), number: face}
}

// atRest is a terrain or a dragon in the builder, where a name may be one that is not known.
func atRest(kind, name string) side {
	if t, err := catalog.FindTerrain(name); kind == "terrain" && err == nil {
		return terrainSide(t, deluge.Captured)
	}
	if d, err := catalog.FindDragon(name); err == nil {
		return dragonAtRest(d)
	}
	return unitAtRest(catalog.Unit{Species: catalog.Other})
}

func sideOf(face game.Face) side {
	s := side{solid: d12, icon: faceIcons.Of(face.Label), style: face.Style, caption: face.Label, title: face.Label}
	if f, err := catalog.ParseFace(face.Label); err == nil {
		s = unitSide(f, face.Style)
	}
	s.title = strings.TrimPrefix(face.Die+": "+s.title, ": ")
	return s
}

// throwKey changes with each throw of some dice, so that they are seen to land once.
func throwKey(faces []game.Face) string {
	return fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, faces)))
}
