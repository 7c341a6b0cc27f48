// Package input reads the FILE arguments of commands, where - is standard input.
package input

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"houserules/internal/base/words"
)

// Read gives a file to a reader, and warns of each record that it left out.
func Read[T any, P error](cmd *cobra.Command, file string, reader func(string, io.Reader) (T, []P, error)) (none T, _ error) {
	r := cmd.InOrStdin()
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return none, err
		}
		defer opened.Close()
		r = opened
	}
	result, problems, err := reader(file, r)
	if err != nil {
		return none, err
	}
	for _, problem := range problems {
		cmd.PrintErrln("Skipped", words.Printable(problem.Error()))
	}
	return result, nil
}

// All is the records of several files, in order.
func All[T any, P error](cmd *cobra.Command, files []string, reader func(string, io.Reader) ([]T, []P, error)) (all []T, _ error) {
	for _, file := range files {
		records, err := Read(cmd, file, reader)
		if err != nil {
			return nil, err
		}
		all = append(all, records...)
	}
	return all, nil
}

// Whole adapts a reader of bytes. It stops one byte past the limit, for that reader to refuse.
func Whole[T any, P error](limit int64, reader func(string, []byte) (T, []P, error)) func(string, io.Reader) (T, []P, error) {
	return func(name string, r io.Reader) (none T, _ []P, _ error) {
		data, err := io.ReadAll(io.LimitReader(r, limit+1))
		if err != nil {
			return none, nil, err
		}
		return reader(name, data)
	}
}
