package sheet

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// MaxUnpacked is the most that a gzip file may hold.
const MaxUnpacked = 8 << 30

const gzipMark = "\x1f\x8b"

// CheckUnpacked says what to do with a file that starts as an archive does.
func CheckUnpacked(head []byte) error {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case starts("PK\x03\x04"):
		return errors.New("it is a workbook or a ZIP archive: save the sheet as CSV, or unpack the archive")
	case starts(gzipMark), starts("\xfd7zXZ"), starts("BZh91AY"):
		return errors.New("it is compressed: unpack it first")
	}
	return nil
}

// Unpack streams what a gzip file holds, and any other file as it is.
func Unpack(r io.Reader) (io.Reader, error) { return unpack(r, MaxUnpacked) }

func unpack(r io.Reader, limit int64) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(16) // a failure comes again when the rest is read
	if !bytes.HasPrefix(head, []byte(gzipMark)) {
		return buffered, CheckUnpacked(head)
	}
	inside, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, damaged(err)
	}
	return &unpacker{inside: inside, limit: limit}, nil
}

func damaged(err error) error {
	return fmt.Errorf("the compressed file is damaged or cut short (%s): download it again", err.Error())
}

type unpacker struct {
	inside      io.Reader
	read, limit int64
}

func (u *unpacker) Read(p []byte) (int, error) {
	n, err := u.inside.Read(p)
	switch u.read += int64(n); {
	case u.read > u.limit:
		return 0, fmt.Errorf("it unpacks to more than the limit of %d MB", u.limit>>20)
	case err != nil && !errors.Is(err, io.EOF):
		return n, damaged(err)
	}
	return n, err
}
