package web

import (
	"maps"
	"slices"
	"strings"
)

// APIRoutes lists the patterns of the API, in order.
func APIRoutes() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(new(Server).routes())), func(pattern string) bool {
		return !strings.Contains(pattern, " /api/")
	})
}
