package toy_test

import (
	"testing"

	"houserules/internal/game/gametest"
	"houserules/internal/game/gametest/toy"
)

func TestConformance(t *testing.T) { gametest.Suite{Game: toy.Game}.Run(t) }
