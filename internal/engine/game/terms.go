package game

import "fmt"

// Terms lists the values of an enumeration, from first to last.
func Terms[T ~uint8](first, last T) []Choice {
	var choices []Choice
	for value := first; value <= last; value++ {
		choices = append(choices, Choice{Value: fmt.Sprint(value)})
	}
	return choices
}

// Term reads a field whose choices are Terms. An empty one gives the zero value.
func Term[T any, P interface {
	*T
	UnmarshalText(text []byte) error
}](values Values, name string) (value T) {
	_ = P(&value).UnmarshalText([]byte(values.Text(name))) // the field has checked it
	return value
}
