package view

import "houserules/internal/engine/game"

// keysFor is the totals that a roll can come to: two rows in sight, and any others a tap away.
func keysFor(total game.Field) (shown, higher []int) {
	const room = 16
	for n := range total.Max + 1 {
		if n < room-1 || total.Max < room {
			shown = append(shown, n)
		} else {
			higher = append(higher, n)
		}
	}
	return shown, higher
}
