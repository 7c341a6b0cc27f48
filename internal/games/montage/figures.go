package montage

import (
	"slices"

	"houserules/internal/engine/game"
)

// MaxLegs is the most that a journey has.
const MaxLegs = 6

// UsualLegs is the author's beginning, middle and end.
const UsualLegs = 3

const mostShift = 5

var options = []game.Field{
	{
		Name: "odd_party", Label: "Odd parties", Kind: game.OneOf, Choices: game.Choices("strict", "nearest"),
		Help: "An odd party can never have exactly half pass. With nearest, the two results either side of half count as coming home, from three players up.",
	},
	game.Dial("leg_count", "Legs", "Of a journey. A setup's own legs must be as many.", 1, MaxLegs, UsualLegs),
	game.Dial("arrival_dc", "The last check's DC", "Before the regions and the journey are added.", 0, MaxDC, 12),
	game.Dial("dc_a_region", "For each region", "Added to the last check's DC.", 0, mostShift, 1),
	game.Dial("challenge_dc", "A challenge's DC", "Before the region's difficulty is added.", 0, MaxDC, 10),
	game.Dial("wide_margin", "A wide margin", "A check passes well or fails badly by this much.", 1, 20, 5),
	game.Row("check_shifts", "What a check adds", "To the last check's DC: for passing well, passing, failing and failing badly.", -mostShift, mostShift, -2, -1, 1, 2),
	game.Row("landmark_shifts", "What landmarks add", "To the last check's DC: when they are recalled, and when they are not.", -mostShift, mostShift, -1, 1),
	game.Dial("home_share", "The share to come home", "The percentage who must pass the last check. Fewer are exhausted, and more inspired.", 1, 99, 50),
}

// Figures are the numbers of the rules.
type Figures struct {
	Arrival   int    `json:"arrival"`
	Region    int    `json:"region"`
	Challenge int    `json:"challenge"`
	Margin    int    `json:"margin"`
	Checks    [4]int `json:"checks"`
	Landmarks [2]int `json:"landmarks"`
	Share     int    `json:"share"`
}

func figuresOf(o game.Values) Figures {
	return Figures{
		o.Int("arrival_dc"), o.Int("dc_a_region"), o.Int("challenge_dc"), o.Int("wide_margin"),
		[4]int(o.Ints("check_shifts")), [2]int(o.Ints("landmark_shifts")), o.Int("home_share"),
	}
}

func authors() Figures {
	o, _ := game.Fill(options, nil)
	return figuresOf(o)
}

func (f *Figures) sound() bool {
	return slices.Min(f.Checks[:]) >= -mostShift && slices.Max(f.Checks[:]) <= mostShift
}

// shift is what a check adds to the last check's DC.
func (f *Figures) shift(c Check) int {
	margin := c.Total - c.DC
	return f.Checks[game.OneIf(margin < f.Margin)+game.OneIf(margin < 0)+game.OneIf(margin <= -f.Margin)]
}

// landmarkShift is the same for the game master's verdict, which is negative if they were recalled.
func (f *Figures) landmarkShift(verdict int) int { return f.Landmarks[game.OneIf(verdict > 0)] }

// Stretch fits a journey to some number of legs, by repeating or dropping some.
func Stretch(legs [][]string, count int) [][]string {
	fitted := make([][]string, count)
	for i := 0; i < count && len(legs) > 0; i++ {
		fitted[i] = slices.Clone(legs[(2*i+1)*len(legs)/(2*count)])
	}
	return fitted
}
