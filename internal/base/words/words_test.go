package words_test

import (
	"strings"
	"testing"

	"houserules/internal/base/words"
)

func TestDecode(t *testing.T) {
	for _, data := range []string{"né", "\xef\xbb\xbfné", "\xff\xfen\x00\xe9\x00", "\xfe\xff\x00n\x00\xe9"} {
		if text, err := words.Decode([]byte(data)); err != nil || string(text) != "né" {
			t.Errorf("%q gives %q, %v", data, text, err)
		}
	}
	if _, err := words.Decode([]byte("fine\nn\xe9\n")); err == nil || !strings.Contains(err.Error(), "line 2 is in an encoding") {
		t.Errorf("Windows-1252 gives %v", err)
	}
}

func TestNames(t *testing.T) {
	for got, want := range map[string]string{
		words.Fold("  Will-o’-WISP, Élan "):                               "will o wisp elan",
		words.Suggest("hobgobln", []string{"Orc", "Goblin", "Hobgoblin"}): "; did you mean Hobgoblin?",
		words.Suggest("zzzzzz", []string{"Orc"}):                          "",
		words.Cell("=1+1"):                                                "'=1+1",
		words.Printable("a\x1b[2J\nb"):                                    "a [2J\nb",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
