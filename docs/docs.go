// Package docs embeds the games' pages, so that the manual and the rules shown
// at the table are one text.
package docs

import "embed"

// Games holds games/ID.md, and games/ID.LANGUAGE.md where there is a translation.
//
//go:embed games
var Games embed.FS
