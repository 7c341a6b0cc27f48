package gametest

import "testing"

// Numbered pins an enumeration whose numbers are saved: the values must count up
// from the first. A new one goes at the end of the enumeration.
func Numbered[N ~int | ~int8 | ~uint8](t *testing.T, first N, values ...N) {
	t.Helper()
	for i, value := range values {
		if want := first + N(i); value != want {
			t.Errorf("saves know the %T in place %d by the number %d, and it is now %d", value, i+1, int(want), int(value))
		}
	}
}
