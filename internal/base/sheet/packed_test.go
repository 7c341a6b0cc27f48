package sheet

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestUnpackingHasALimitAndNamesDamage(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(make([]byte, 2<<20)); errors.Join(err, w.Close()) != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		data  string
		limit int64
		want  string
	}{
		{packed.String(), 1 << 20, "more than the limit of 1 MB"},
		{packed.String()[:packed.Len()-20], 4 << 20, "cut short"},
		{packed.String()[:4], 4 << 20, "cut short"},
		{"\xfd7zXZ\x00", 1, "unpack it first"},
	} {
		r, err := unpack(strings.NewReader(c.data), c.limit)
		if err == nil {
			_, err = io.Copy(io.Discard, r)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
