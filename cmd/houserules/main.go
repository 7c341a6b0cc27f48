// Command houserules referees tabletop house-rule systems.
package main

import (
	"os"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/cli"
)

func main() { os.Exit(cli.Main(catalogue.All())) }
