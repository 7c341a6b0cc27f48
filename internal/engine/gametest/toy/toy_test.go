package toy_test

import (
	"testing"

	"houserules/internal/engine/gametest"
	"houserules/internal/engine/gametest/toy"
)

func TestConformance(t *testing.T) { gametest.Suite{Game: toy.Game}.Run(t) }
