package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/table"
	"houserules/internal/storage/sqlite"
)

type playFlags struct {
	seed    uint64
	changes []string
	bots    []string
	dice    string
	asJSON  bool
}

func (a *app) play() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play in the terminal, or watch bots play",
		Long: "Play a game in the terminal. GAME is an ID or a setup file. With --bots, bots\n" +
			"take every seat that is not named human. Games played here are not saved.",
		Example:           a.example("  houserules play %[1]s\n  houserules play %[1]s --dice typed\n  houserules play %[1]s --seed 7 --bots heuristic --json"),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			doc, shelf, err := a.loadSetup(cmd, args[0], flags.changes)
			if err != nil {
				return err
			}
			if err := flags.applyTo(doc, cmd); err != nil {
				return err
			}
			return a.playAt(cmd, table.Plan{Setup: doc, Shelf: shelf}, flags.asJSON)
		},
	}
	cmd.Flags().Uint64Var(&flags.seed, "seed", 0, "repeat the game with this `number`")
	cmd.Flags().StringArrayVar(&flags.changes, "set", nil, "change an option: `KEY=VALUE`")
	cmd.Flags().StringSliceVar(&flags.bots, "bots", nil, "one `bot` for all seats, or a comma list by seat")
	cmd.Flags().StringVar(&flags.dice, "dice", "generated", "`typed` to roll real dice and type them in")
	jsonFlag(cmd, &flags.asJSON)
	return cmd
}

func (f *playFlags) applyTo(doc *setup.Doc, cmd *cobra.Command) error {
	if f.dice != "generated" && f.dice != "typed" {
		return badInput(fmt.Errorf("--dice is typed or generated, not %q", f.dice))
	}
	doc.OwnDice = doc.OwnDice || f.dice == "typed"
	if cmd.Flags().Changed("seed") {
		doc.Seed = &f.seed
	}
	if len(f.bots) > 0 {
		doc.Seats = f.bots
	}
	return checkSeed(f.seed)
}

func (a *app) playAt(cmd *cobra.Command, plan table.Plan, asJSON bool) error {
	s, err := sqlite.InMemory(cmd.Context())
	if err != nil {
		return err
	}
	defer s.Close()
	house := table.NewHouse(cmd.Context(), s, a.games.Game)
	defer house.Close()
	plan.Together = true
	t, _, err := house.Create(host, plan)
	if err != nil {
		return err
	}
	entry, err := a.games.Find(plan.Setup.Game)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if asJSON {
		out = cmd.ErrOrStderr() // the play itself is then only progress
		if len(plan.Setup.Seats) > 0 && !slices.ContainsFunc(plan.Setup.Seats, isHuman) {
			out = io.Discard
		}
	}
	sight, err := newTerminal(cmd.Context(), t, entry.Screen, cmd.InOrStdin(), out).play()
	if err != nil || !asJSON {
		return err
	}
	return printOutcome(cmd, t, sight)
}

func isHuman(player string) bool { return strings.EqualFold(strings.TrimSpace(player), table.Human) }

func printOutcome(cmd *cobra.Command, t *table.Table, sight *table.Sight) error {
	outcome := struct {
		Over    bool               `json:"over"`
		Moves   int                `json:"moves"`
		Result  string             `json:"result,omitempty"`
		Seed    *uint64            `json:"seed,omitempty"`
		Metrics map[string]float64 `json:"metrics"`
	}{Over: sight.Over, Moves: sight.Moves, Result: sight.Result.English(), Metrics: map[string]float64{}}
	if sight.SeedKnown {
		outcome.Seed = &sight.Seed
	}
	state, err := t.Snapshot(context.WithoutCancel(cmd.Context()), host, 0)
	if err != nil {
		return err
	}
	if game.Over(state) {
		measures := t.Rules().Measures()
		values := make([]float64, len(measures))
		state.Measure(values)
		for i, measure := range measures {
			outcome.Metrics[measure.Name] = values[i]
		}
	}
	return printJSON(cmd, outcome)
}
