package view

import (
	"cmp"

	"houserules/internal/games/hosts"
	"houserules/internal/ui/portrait"
)

var emblemOf = portrait.Of

func emblem(p *hosts.PieceView) string {
	plain := "⚔️"
	switch {
	case p.Casts:
		plain = "🧙"
	case p.Shoots:
		plain = "🏹"
	}
	return cmp.Or(emblemOf(p.Creature, p.Type), plain)
}
