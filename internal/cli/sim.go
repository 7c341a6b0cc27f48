package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"houserules/internal/bot"
	"houserules/internal/dice"
	"houserules/internal/sim"
)

type simFlags struct {
	study         sim.Study
	bots          []string
	changes, vary []string
	json, csv     bool
}

func (a *app) sim() *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME",
		Short: "Have bots play many games, and report the results",
		Long: "Plays a game or a setup file many times and gives each measure with its 95% interval.\n" +
			"The result depends on the seed alone. Ctrl-C prints the games finished so far.",
		Example:           a.example("  houserules sim %[1]s -n 100000\n  houserules sim setup.yaml --vary KEY=A,B --csv"),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := a.planStudy(cmd, args[0], &f); err != nil {
				return err
			}
			return f.run(cmd)
		},
	}
	flags := cmd.Flags()
	flags.IntVarP(&f.study.Games, "games", "n", 1000, "games to play for each variant")
	flags.Uint64Var(&f.study.Seed, "seed", 0, "repeat a study")
	flags.StringSliceVar(&f.bots, "bots", []string{bot.Heuristic}, "one bot, or a comma list by seat: "+strings.Join(bot.Names(), ", "))
	flags.StringArrayVar(&f.changes, "set", nil, "change an option: `KEY=VALUE`")
	flags.StringArrayVar(&f.vary, "vary", nil, "compare values on the same seeds: `KEY=A,B`")
	flags.IntVar(&f.study.Workers, "workers", 0, "games to play at once (default one for each core)")
	flags.IntVar(&f.study.MaxMoves, "max-moves", sim.DefaultMaxMoves, "moves after which a game counts as unfinished")
	jsonFlag(cmd, &f.json)
	flags.BoolVar(&f.csv, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	return cmd
}

// planStudy completes the study from a setup, and finds whatever is wrong with it.
func (a *app) planStudy(cmd *cobra.Command, name string, f *simFlags) error {
	doc, shelf, err := a.loadSetup(cmd, name, f.changes)
	if err != nil {
		return err
	}
	switch given := cmd.Flags().Changed("seed"); {
	case !given && doc.Seed != nil:
		f.study.Seed = *doc.Seed
	case !given:
		f.study.Seed = dice.NewSeed()
	}
	if f.study.Variants, err = sim.Vary(doc, shelf, f.vary, f.bots); err != nil {
		return badInput(err)
	}
	return cmp.Or(checkSeed(f.study.Seed), badInput(f.study.Check()))
}

func (f *simFlags) run(cmd *cobra.Command) error {
	bar := newProgressBar(cmd.ErrOrStderr(), f.study.Games)
	f.study.Progress = func(r *sim.Report) { _ = bar.Set(r.Runs[0].Games) }
	report, err := f.study.Play(cmd.Context())
	_ = bar.Clear()
	if err != nil {
		return err
	}
	if report.Stopped {
		cmd.PrintErrf("Stopped after %d of %d games.\n", report.Runs[0].Games, f.study.Games)
	}
	out := cmd.OutOrStdout()
	switch {
	case f.json:
		return printJSON(cmd, report)
	case f.csv:
		return report.WriteCSV(out)
	}
	if err := report.WriteTable(out); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Repeat this study with --seed %d. To watch one of its games, give that game's seed\n"+
		"to houserules play, with the same setup and --bots %s.\n", report.Seed, strings.Join(f.bots, ","))
	return err
}

// newProgressBar draws only on a terminal.
func newProgressBar(w io.Writer, games int) *progressbar.ProgressBar {
	file, ok := w.(*os.File)
	return progressbar.NewOptions(games,
		progressbar.OptionSetWriter(w), progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(30))
}
