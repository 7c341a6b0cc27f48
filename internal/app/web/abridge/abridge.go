// Package abridge leaves out of a page the elements that a browser already shows.
//
// With each page the browser is given a receipt: a digest of every sizeable
// element that has an id. It sends that back when it asks for the next drawing,
// so the server need remember nothing.
package abridge

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"slices"
)

const (
	smallest   = 160  // bytes; a stub would save little on less
	maxDigests = 1500 // a receipt of 16 KB, which fits in a header
	digestSize = 8
)

// A receipt from an earlier run of the server matches nothing, and gets the whole page.
var seed = maphash.MakeSeed()

// Page replaces each element on the old receipt with an empty one of the same
// tag and id, marked data-same. The new receipt covers the whole page.
func Page(page []byte, old string) (abridged []byte, receipt string) {
	shown := read(old)
	var digests []byte
	at := 0
	for _, e := range elements(page) {
		digest := maphash.Bytes(seed, page[e.start:e.end])
		if len(digests) < maxDigests*digestSize {
			digests = binary.BigEndian.AppendUint64(digests, digest)
		}
		if shown[digest] && e.start >= at { // or it is inside one that was left out
			abridged = append(abridged, page[at:e.start]...)
			abridged = fmt.Appendf(abridged, `<%s id="%s" data-same></%[1]s>`, e.tag, e.id)
			at = e.end
		}
	}
	return append(abridged, page[at:]...), base64.RawURLEncoding.EncodeToString(digests)
}

func read(receipt string) map[uint64]bool {
	digests, _ := base64.RawURLEncoding.DecodeString(receipt) // what cannot be read is sent again
	shown := make(map[uint64]bool, len(digests)/digestSize)
	for ; len(digests) >= digestSize; digests = digests[digestSize:] {
		shown[binary.BigEndian.Uint64(digests)] = true
	}
	return shown
}

// An element is a stretch of a page, from its start tag to the end of its end tag.
type element struct {
	tag, attributes, id []byte
	start, end          int
}

// elements lists those that are worth leaving out, in the order that they start.
// The templates escape every angle bracket and quote that is not markup, so this
// needs no HTML parser, which took a third of the time to draw a large battle.
func elements(page []byte) []element {
	var open, found []element
	for rest := page; ; {
		_, rest, _ = bytes.Cut(rest, []byte("<"))
		start := len(page) - len(rest) - 1
		markup, after, more := bytes.Cut(rest, []byte(">"))
		if rest = after; !more {
			slices.SortFunc(found, func(a, b element) int { return a.start - b.start })
			return found
		}
		if len(markup) == 0 || markup[0] != '/' {
			tag, _, _ := bytes.Cut(markup, []byte(" "))
			open = append(open, element{tag: tag, attributes: markup[len(tag):], start: start})
			continue
		}
		for i := range slices.Backward(open) {
			e := &open[i]
			if string(e.tag) != string(markup[1:]) {
				continue // one that has no end tag, such as an input
			}
			if e.end = len(page) - len(rest); e.end-e.start >= smallest {
				_, id, _ := bytes.Cut(e.attributes, []byte(` id="`))
				if e.id, _, _ = bytes.Cut(id, []byte(`"`)); len(e.id) > 0 {
					found = append(found, *e)
				}
			}
			open = open[:i]
			break
		}
	}
}
