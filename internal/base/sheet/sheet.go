// Package sheet reads a table as spreadsheets save it and people type it: with
// any common separator, titles above the header, empty rows, and columns in any
// order under any of their usual names.
package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
)

// Limits on a table.
const (
	MaxBytes = 64 << 20
	MaxRows  = 500_000
	// MaxTitleRows is how far down the header is looked for.
	MaxTitleRows = 50
)

// ErrNoHeader means that no row names all the required columns.
var ErrNoHeader = errors.New("no header row")

// A Column is one that the caller wants.
type Column struct {
	// Names are its possible headings, best first. The first is its key.
	Names    []string
	Required bool
}

// A Row is a row below the header.
type Row struct {
	Line    int
	cells   []string
	columns map[string]int
}

// Text is the cell under a column's key, or "" if there is none.
func (r Row) Text(key string) string {
	i, ok := r.columns[key]
	if !ok || i >= len(r.cells) {
		return ""
	}
	text := strings.TrimSpace(words.Printable(r.cells[i]))
	if len(text) > 1 && text[0] == '\'' && words.Cell(text[1:]) == text {
		return text[1:] // a formula that an export defused
	}
	return text
}

// Name is a cell's text on one line.
func (r Row) Name(key string) string { return words.Line(r.Text(key)) }

// Int is the whole number in a cell, or 0 if the cell is empty.
func (r Row) Int(key string) (int, error) {
	text := r.Text(key)
	if text == "" {
		return 0, nil
	}
	n, err := Number(text)
	if err != nil {
		return 0, fmt.Errorf("line %d, %s: %w", r.Line, key, err)
	}
	return n, nil
}

var (
	wholePattern   = words.Pattern(`^([+-]?\d{1,9})(?:[.,]00?)?$`)
	groupedPattern = words.Pattern(`^([1-9]\d{0,2}(?:[,. '’\x{a0}\x{202f}]\d{3}){1,2})(?:[.,]00?)?$`)
	sepPattern     = words.Pattern(`(?i)^"?sep=(.)"?[,;\t]*\n`)
)

// Number reads a whole number as any country writes it: 1200, 1,200, 1.200,
// 1 200 or 1200.0.
func Number(text string) (int, error) {
	if match := wholePattern().FindStringSubmatch(text); match != nil {
		return strconv.Atoi(match[1])
	}
	if match := groupedPattern().FindStringSubmatch(text); match != nil {
		return strconv.Atoi(strings.Join(strings.FieldsFunc(match[1], func(r rune) bool { return r < '0' || r > '9' }), ""))
	}
	return 0, fmt.Errorf("%.40q is not a whole number", text)
}

// Text decodes a file and makes its line ends alike.
func Text(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	}
	if err := CheckUnpacked(data); err != nil {
		return "", err
	}
	data, err := words.Decode(data)
	return Unfence(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))), err
}

// Unfence removes a Markdown code fence from around a whole text, as it comes
// when copied from a chat. Line numbers are kept.
func Unfence(text string) string {
	space, fenced, _ := strings.Cut(text, "```")
	body, closed := strings.CutSuffix(strings.TrimSpace(fenced), "```")
	start := strings.IndexByte(fenced, '\n')
	if strings.TrimSpace(space) != "" || !closed || start < 0 || strings.Contains(body, "```") {
		return text
	}
	return space + fenced[start:max(start, strings.LastIndex(fenced, "```"))]
}

// Read finds the header and returns the rows below it that are not empty.
func Read(data []byte, columns ...Column) ([]Row, error) {
	table, err := Open(data, columns...)
	if err != nil {
		return nil, err
	}
	return table.Rows()
}

// Open finds the header.
func Open(data []byte, columns ...Column) (*Table, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	separators := ",;\t|"
	if match := sepPattern().FindStringSubmatch(text); match != nil {
		separators, text = match[1], text[len(match[0])-1:]
	}
	var best *Table
	for _, separator := range separators {
		if t := findHeader(text, separator, columns); t != nil && (best == nil || len(t.columns) > len(best.columns)) {
			best = t
		}
	}
	if best == nil {
		var required []string
		for _, column := range columns {
			if column.Required {
				required = append(required, strconv.Quote(column.Names[0]))
			}
		}
		return nil, fmt.Errorf("%w has %s", ErrNoHeader, words.List(required, "and"))
	}
	return best, nil
}

// A Table is a reader placed just after its header.
type Table struct {
	reader  *csv.Reader
	header  []string
	columns map[string]int
}

func findHeader(text string, separator rune, columns []Column) *Table {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for range MaxTitleRows {
		cells, err := reader.Read()
		if err != nil {
			return nil
		}
		if found := match(cells, columns); found != nil {
			return &Table{reader, cells, found}
		}
	}
	return nil
}

// match places the columns in a row, or gives nil if a required one is missing.
func match(cells []string, columns []Column) map[string]int {
	headings := make([]string, len(cells))
	for i, cell := range cells {
		// Brackets hold a unit, as in "Speed (ft)", unless they tell columns apart, as in "HP (max)".
		bare, _, bracketed := strings.Cut(cell, "(")
		if headings[i] = heading(cell); bracketed && !slices.ContainsFunc(columns, func(c Column) bool { return c.isCalled(headings[i]) }) {
			headings[i] = heading(bare)
		}
	}
	found := map[string]int{}
	for _, column := range columns {
		for _, name := range slices.Backward(column.Names) {
			if i := slices.Index(headings, heading(name)); i >= 0 {
				found[column.Names[0]] = i
			}
		}
		if _, ok := found[column.Names[0]]; !ok && column.Required {
			return nil
		}
	}
	return found
}

func (c Column) isCalled(wanted string) bool {
	return slices.ContainsFunc(c.Names, func(name string) bool { return heading(name) == wanted })
}

// heading drops what does not tell headings apart: case, spaces and punctuation.
func heading(cell string) string {
	if cell = strings.TrimSpace(cell); cell == "#" || len(cell) > 100 {
		return cell
	}
	return strings.ReplaceAll(words.Fold(cell), " ", "")
}

// Has reports whether there is any of the columns with these keys.
func (t *Table) Has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { _, ok := t.columns[key]; return ok })
}

// Unused lists the headings of the columns that were not asked for.
func (t *Table) Unused() (headings []string) {
	used := slices.Collect(maps.Values(t.columns))
	for i, cell := range t.header {
		if cell = words.Line(cell); cell != "" && !slices.Contains(used, i) {
			headings = append(headings, cell)
		}
	}
	return headings
}

// Rows reads the rows that are not empty.
func (t *Table) Rows() (rows []Row, err error) {
	for {
		cells, err := t.reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := t.reader.FieldPos(0)
		switch {
		case isBlank(cells) || slices.Equal(cells, t.header) || strings.HasPrefix(cells[0], "# "):
		case len(cells) > len(t.header) && !isBlank(cells[len(t.header):]):
			return nil, fmt.Errorf("line %d has more cells than the header: put quotes round a cell that contains %q", line, t.reader.Comma)
		case len(rows) == MaxRows:
			return nil, fmt.Errorf("it has more than the limit of %d rows", MaxRows)
		default:
			rows = append(rows, Row{line, cells, t.columns})
		}
	}
}

// isBlank also covers the rule under the header of a Markdown table.
func isBlank(cells []string) bool { return strings.Trim(strings.Join(cells, ""), " \t\u00a0-:") == "" }
