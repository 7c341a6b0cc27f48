// Command houserules referees tabletop house-rule systems.
package main

import (
	"os"

	"houserules/internal/cli"
	"houserules/internal/games"
)

func main() { os.Exit(cli.Main(games.All())) }
