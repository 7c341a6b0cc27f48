package grid

import "slices"

// Blocked is the cost of a step that cannot be taken.
const Blocked = 0

// A Search finds the cheapest way to every cell within a budget. The zero value
// is ready, and one Search serves any number of runs without allocating afresh.
type Search struct {
	Straight bool // on squares, take no diagonal steps

	grid    Grid
	nodes   []node
	zero    int64
	queue   [][]Cell // cells waiting, by cost
	reached []Cell
}

// A node's mark is its cost, counted from the run's zero. Each run's zero is far
// below the last, so what an earlier one wrote looks too dear to count.
type node struct {
	mark int64
	from int32
}

const dearest = 1 << 24

// Run explores outwards from the starts. The cost of a step between neighbours
// is a small positive number, or Blocked.
func (s *Search) Run(g Grid, budget int, cost func(from, to Cell) int, starts ...Cell) {
	s.reset(g)
	for _, start := range starts {
		s.offer(start, 0, -1)
	}
	for spent := 0; spent < len(s.queue); spent++ {
		for _, from := range s.queue[spent] {
			if s.nodes[g.Index(from)].mark != s.zero+int64(spent) {
				continue // a cheaper way was found after this one was queued
			}
			s.reached = append(s.reached, from)
			if spent >= budget {
				continue
			}
			s.spread(from, spent, budget, cost)
		}
		s.queue[spent] = s.queue[spent][:0]
	}
}

func (s *Search) spread(from Cell, spent, budget int, cost func(from, to Cell) int) {
	steps := s.grid.steps(from)
	nodes, width, edge := s.nodes, s.grid.Width, s.grid.OnEdge(from)
	index, next := from.Y*width+from.X, s.zero+int64(spent)+1
	if s.Straight {
		steps = squareSteps[:4]
	}
	for _, step := range steps {
		to := Cell{from.X + step.X, from.Y + step.Y}
		if edge && !s.grid.Contains(to) {
			continue
		}
		known := nodes[index+step.Y*width+step.X].mark
		if known <= next {
			continue
		}
		if total := spent + cost(from, to); total > spent && total <= budget && s.zero+int64(total) < known {
			s.offer(to, total, index)
		}
	}
}

func (s *Search) reset(g Grid) {
	if s.zero -= dearest; len(s.nodes) < g.Len() {
		s.nodes = make([]node, g.Len())
	}
	s.grid, s.reached, s.queue = g, s.reached[:0], s.queue[:0]
}

func (s *Search) offer(c Cell, cost, from int) {
	if cost >= len(s.queue) {
		// Reslicing keeps the emptied buckets of earlier runs.
		s.queue = slices.Grow(s.queue, cost+1-len(s.queue))[:cost+1]
	}
	s.nodes[s.grid.Index(c)] = node{s.zero + int64(cost), int32(from)}
	s.queue[cost] = append(s.queue[cost], c)
}

// Reached lists the cells found, cheapest first, until the next run.
func (s *Search) Reached() []Cell { return s.reached }

// Cost is the price of the cheapest way to a cell, if it was reached.
func (s *Search) Cost(c Cell) (cost int, reached bool) {
	if !s.grid.Contains(c) {
		return 0, false
	}
	if above := s.nodes[s.grid.Index(c)].mark - s.zero; above < dearest {
		return int(above), true
	}
	return 0, false
}

// Path appends the cheapest way to a cell, from its start to the cell itself.
// It appends nothing if the cell was not reached.
func (s *Search) Path(to Cell, path []Cell) []Cell {
	if _, reached := s.Cost(to); !reached {
		return path
	}
	first := len(path)
	for index := s.grid.Index(to); index >= 0; index = int(s.nodes[index].from) {
		path = append(path, s.grid.Cell(index))
	}
	slices.Reverse(path[first:])
	return path
}
