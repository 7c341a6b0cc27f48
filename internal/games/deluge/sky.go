package deluge

// Sky is where the dragons are.
type Sky struct {
	At      [terrains]Set `json:"at"`
	Pool    Set           `json:"pool"`
	Horde   [dragons]int  `json:"horde"` // the front first
	InHorde int           `json:"in_horde"`
}

// lift takes a dragon from wherever it is.
func (k *Sky) lift(d int) {
	k.At[Home] &^= only(d)
	k.At[Frontier] &^= only(d)
	k.Pool &^= only(d)
	horde := k.Horde[:0]
	for _, other := range k.Horde[:k.InHorde] {
		if other != d {
			horde = append(horde, other)
		}
	}
	k.InHorde = len(horde)
}

func (k *Sky) toTerrain(d int, p Place) {
	k.lift(d)
	k.At[p] |= only(d)
}

func (k *Sky) toPool(d int) {
	k.lift(d)
	k.Pool |= only(d)
}

func (k *Sky) toHorde(d int) {
	k.lift(d)
	k.Horde[k.InHorde] = d
	k.InHorde++
}

// replenish sends the pool's dragon to a terrain that has none, home first, and refills an empty pool.
func (k *Sky) replenish() {
	for p := range terrains {
		if k.Pool != 0 && k.At[p] == 0 {
			k.toTerrain(k.Pool.First(), p)
		}
	}
	if k.Pool == 0 && k.InHorde > 0 {
		k.toPool(k.Horde[0])
	}
}

// feud reports whether some dragons at one terrain would fight each other and leave the army alone.
func (r *Rules) feud(together Set) bool {
	return together != 0 && r.foes[together.First()]&together != 0
}
