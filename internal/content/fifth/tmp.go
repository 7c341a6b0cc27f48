package fifth

import (
	"errors"

	"github.com/tidwall/gjson"
)

type bases struct{}

func newBases([]gjson.Result) bases          { return bases{} }
func fromTools(object, bases) (block, error) { return block{}, errors.ErrUnsupported }
func fromFoundry(object) (block, error)      { return block{}, errors.ErrUnsupported }
func fromStatblock(object) block             { return block{} }
