package game

// PictureKind is the kind under which the shelf keeps pictures, each as a []byte.
const PictureKind = "picture"

// Illustrated Rules have copied pictures in, which everyone at the table may see.
type Illustrated interface {
	// Picture returns a PNG, JPEG or WebP file, or nil if there is none by that name.
	Picture(name string) []byte
}
