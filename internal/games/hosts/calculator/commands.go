package calculator

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"houserules/internal/engine/game"
)

// Commands returns `mob attack` and `mob area`.
func Commands() []*cobra.Command {
	mob := &cobra.Command{
		Use: "mob", Short: "Work out a mass-combat attack or area", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return errors.New("say which: mob attack or mob area") },
	}
	var examples []string
	for _, sum := range Sums() {
		command := sum.command()
		mob.AddCommand(command)
		examples = append(examples, command.Example)
	}
	mob.Example = strings.Join(examples, "\n")
	return []*cobra.Command{mob}
}

func (s Sum) command() *cobra.Command {
	c := &cobra.Command{Use: s.Name, Short: s.Help, Args: cobra.NoArgs, Example: "  houserules mob " + s.Name}
	asJSON := c.Flags().Bool("json", false, "print JSON")
	typed := map[string]*string{}
	for _, f := range s.Fields {
		initial := f.Initial()
		if f.Name == "shape" {
			initial = "" // a guess here would be a silent mistake
		}
		typed[f.Name] = c.Flags().String(f.Name, initial, strings.ToLower(f.Label[:1])+f.Label[1:]+" ("+f.Allowed()+")")
		if value, ok := s.Example[f.Name]; ok {
			c.Example += " --" + f.Name + " " + value
		}
	}
	c.RunE = func(c *cobra.Command, _ []string) error {
		values := game.Values{}
		for _, f := range s.Fields {
			var err error
			f.Label = "--" + f.Name
			if values[f.Name], err = f.Check(*typed[f.Name]); err != nil {
				return err
			}
		}
		answer := s.Work(values)
		if *asJSON {
			return json.NewEncoder(c.OutOrStdout()).Encode(answer.Figures)
		}
		var lines []string
		for _, line := range append(answer.Steps, answer.Headline) {
			lines = append(lines, line.English())
		}
		_, err := fmt.Fprintln(c.OutOrStdout(), strings.Join(lines, "\n"))
		return err
	}
	return c
}
