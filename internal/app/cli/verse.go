package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"houserules/internal/content/verse"
)

func (a *app) verse() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "verse SPELL",
		Short:   "Give verses to speak while casting a spell",
		Long:    "Gives verses for a spell, or searches for some if none has been chosen. A reference such as\nPsalm 23:1-3 gives those verses.\n" + verse.Credit,
		Example: "  houserules verse fireball\n  houserules verse \"thunderous smite\" --json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			book, err := verse.OpenBook(a.shelf(cmd))
			if err != nil {
				return err
			}
			spell := strings.Join(args, " ")
			verses, note := book.For(spell), verse.Credit
			if verses == nil {
				if verses, err = verse.Passage(spell); err != nil && !errors.Is(err, verse.ErrNoReference) {
					return badInput(err)
				}
			}
			if verses == nil {
				verses, note = verse.Search(spell, 5), "No verses are chosen for that spell"+verse.Suggest(spell)+" These were found by its words."
			}
			if len(verses) == 0 {
				return badInput(fmt.Errorf("no verse has the words of %q%s", spell, verse.Suggest(spell)))
			}
			cmd.PrintErrln(note)
			if asJSON {
				return printJSON(cmd, verses)
			}
			for _, v := range verses {
				fmt.Fprintf(cmd.OutOrStdout(), "%s\n  %s\n", v.Reference, v.Text)
			}
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}
