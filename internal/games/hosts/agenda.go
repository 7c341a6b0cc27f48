package hosts

// A Task is a step of the rules that is yet to be done. Some become questions.
type Task struct {
	Kind  taskKind `json:"kind"`
	By    int      `json:"by"`
	On    int      `json:"on"` // a piece, or the index of a cell
	Deed  int      `json:"deed,omitempty"`
	Count int      `json:"count,omitempty"` // hits, or spaces of movement
	Wound Wound    `json:"wound,omitzero"`

	Asked bool `json:"asked,omitempty"`
	Asks  int  `json:"asks,omitempty"` // the piece whose player must answer
}

type taskKind string

const (
	declaring  taskKind = "declare" // an attack that a commander may redirect
	striking   taskKind = "strike"
	riding     taskKind = "rider" // what follows a hit
	wounding   taskKind = "wound" // damage that a commander may share
	marching   taskKind = "march" // movement that opportunity attacks interrupted
	aiming     taskKind = "aim"
	spurring   taskKind = "spur"
	legendary  taskKind = "legendary"
	rejoining  taskKind = "rejoin"  // a commander who has lost a unit may join another
	succeeding taskKind = "succeed" // which of two commanders keeps a reinforced unit
	witnessing taskKind = "witness" // with no map, who sees a rout
)

func (s *State) push(t Task) { s.Agenda = append(s.Agenda, t) }

func (s *State) pop() Task {
	last := len(s.Agenda) - 1
	t := s.Agenda[last]
	s.Agenda, t.Asked, t.Asks = s.Agenda[:last], false, 0
	return t
}

// ask puts a task back, to wait for an answer from a piece's player.
func (s *State) ask(t Task, piece int) {
	t.Asked, t.Asks = true, piece
	s.push(t)
}

// question is the task that awaits an answer, if there is one.
func (s *State) question() *Task {
	if last := len(s.Agenda) - 1; last >= 0 && s.Agenda[last].Asked {
		return &s.Agenda[last]
	}
	return nil
}

// settle plays on until someone must decide or the battle is over.
func (b battle) settle() {
	for b.Ending == "" && b.Round > 0 && b.question() == nil {
		b.scratch.searched = false
		switch {
		case len(b.Agenda) > 0:
			b.perform(b.pop())
		case len(b.Shaken) > 0:
			b.cascade()
		case b.decided():
		case b.Turn.Phase == opening:
			b.openTurn()
		case b.Turn.Phase == closed:
			b.nextTurn()
		case b.Pieces[b.active()].able():
			return
		default:
			b.closeTurn()
		}
	}
	b.scratch.searched = false
}

// perform does a task, asks about it, or drops it if events have overtaken it.
func (b battle) perform(t Task) {
	switch t.Kind {
	case declaring:
		b.declare(t)
	case striking:
		b.strike(t)
	case riding:
		b.ride(t)
	case wounding:
		b.share(t)
	case marching:
		b.resumeMarch(t)
	case witnessing:
		b.askWitnesses(t)
	case aiming, spurring, legendary, rejoining, succeeding:
		if b.worthAsking(&t) {
			b.ask(t, t.By)
		}
	}
}

func (s *State) worthAsking(t *Task) bool {
	p := &s.Pieces[t.By]
	switch t.Kind {
	case spurring:
		return p.canReact() && s.speed(t.By) > 0
	case legendary:
		return p.able() && s.hasLegendaryDeed(t.By)
	case rejoining:
		return p.fighting() && p.With == none && s.canJoinAny(t.By)
	case succeeding:
		return p.fighting() && p.With == none && s.Pieces[t.On].With != none
	default:
		return p.able()
	}
}
