// Package acceptance tests the whole program as its users meet it: the real
// binary, every game, and evenings that run from one game to the next.
package acceptance
