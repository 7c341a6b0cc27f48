package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"houserules/internal/base/dice"
	"houserules/internal/base/dice/notation"
)

func roll() *cobra.Command {
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "roll EXPR",
		Short:   "Roll dice, written as in Roll20",
		Example: "  houserules roll 2d6+3\n  houserules roll 4d6kh3\n  houserules roll '3d6! + 4dF'",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			expression, err := notation.Parse(strings.Join(args, " "))
			if err != nil {
				return badInput(err)
			}
			if !cmd.Flags().Changed("seed") {
				seed = dice.NewSeed()
			}
			roll := expression.Roll((&dice.Generator{Seed: seed}).Roll)
			if asJSON {
				return printJSON(cmd, roll)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s = %d\n", roll.Working, roll.Total)
			return err
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "repeat a roll")
	jsonFlag(cmd, &asJSON)
	return cmd
}
