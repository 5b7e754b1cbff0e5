package ui

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"strconv"
	"time"
)

// Digest is a short version for some values. It takes in every field, so one that is added cannot be forgotten.
func Digest[T any](values T) string {
	sum := fnv.New64a()
	sum.Write(appendValue(make([]byte, 0, 512), reflect.ValueOf(&values).Elem()))
	return strconv.FormatUint(sum.Sum64(), 16)
}

func appendValue(text []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(text, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(text, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(text, math.Float64bits(v.Float()))
	case kind == reflect.Bool:
		return strconv.AppendBool(text, v.Bool())
	case kind == reflect.String:
		return append(binary.AppendVarint(text, int64(v.Len())), v.String()...)
	case kind == reflect.Slice || kind == reflect.Array:
		text = binary.AppendVarint(text, int64(v.Len()))
		for i := range v.Len() {
			text = appendValue(text, v.Index(i))
		}
		return text
	case kind == reflect.Pointer && !v.IsNil():
		return appendValue(append(text, '&'), v.Elem())
	case v.Type() == reflect.TypeFor[time.Time]() && v.CanInterface():
		at, _ := reflect.TypeAssert[time.Time](v)
		return binary.AppendVarint(text, at.UnixMilli())
	case kind == reflect.Struct && v.IsZero():
		return append(text, '0')
	case kind == reflect.Struct:
		text = append(text, '{')
		for i := range v.NumField() {
			text = appendValue(text, v.Field(i))
		}
		return text
	default:
		return fmt.Append(text, v) // which sorts a map's keys
	}
}
