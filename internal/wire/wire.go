// Package wire copies a value between two instances of one program, as the page
// and its Web Worker are. A new field travels with no code written for it,
// exported or not. The bytes follow the program's memory, so they are not for
// storing, nor for reading what anyone else has written.
//
// It stands in for encoding/gob, which is too large for the wasm and skips
// unexported fields.
package wire

import (
	"reflect"
	"unsafe"
)

// Encode writes a value of numbers, booleans, strings, arrays, slices, structs
// and pointers. An interface stays behind and arrives as nil. Any other kind panics.
func Encode[T any](value *T) []byte {
	var c copier
	c.value(reflect.ValueOf(value).Elem())
	return c.data
}

// Decode reads what [Encode] wrote of the same type.
func Decode[T any](data []byte) *T {
	value, c := new(T), copier{data: data, reading: true}
	c.value(reflect.ValueOf(value).Elem())
	return value
}

// copier walks a value in the same way to write it and to read it, so that the two cannot disagree.
type copier struct {
	data    []byte
	reading bool
}

func (c *copier) value(v reflect.Value) {
	at := unsafe.Pointer(v.UnsafeAddr())
	switch kind := v.Kind(); {
	case isNumber(kind), kind == reflect.Array && isNumber(v.Type().Elem().Kind()):
		c.memory(at, v.Type().Size())
	case kind == reflect.Array:
		c.elements(v)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			c.value(v.Field(i))
		}
	case kind == reflect.String:
		c.text((*string)(at))
	case kind == reflect.Slice:
		c.slice(v)
	case kind == reflect.Pointer:
		c.pointer(v)
	case kind != reflect.Interface:
		panic("wire: cannot send a " + kind.String())
	}
}

// isNumber includes booleans.
func isNumber(kind reflect.Kind) bool { return kind >= reflect.Bool && kind <= reflect.Complex128 }

func (c *copier) memory(at unsafe.Pointer, size uintptr) {
	bytes := unsafe.Slice((*byte)(at), size)
	if c.reading {
		copy(bytes, c.data[:size])
		c.data = c.data[size:]
	} else {
		c.data = append(c.data, bytes...)
	}
}

// number writes n, or reads what was written in its place.
func (c *copier) number(n int) int {
	c.memory(unsafe.Pointer(&n), unsafe.Sizeof(n))
	return n
}

// present does the same for whether a slice or a pointer is other than nil.
func (c *copier) present(v reflect.Value) bool {
	present := !v.IsNil()
	c.memory(unsafe.Pointer(&present), unsafe.Sizeof(present))
	return present
}

func (c *copier) text(s *string) {
	length := c.number(len(*s))
	if c.reading {
		*s, c.data = string(c.data[:length]), c.data[length:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func (c *copier) slice(v reflect.Value) {
	if !c.present(v) {
		return
	}
	length := c.number(v.Len())
	if c.reading {
		settable(v).Set(reflect.MakeSlice(v.Type(), length, length))
	}
	c.elements(v)
}

func (c *copier) elements(v reflect.Value) {
	for i := range v.Len() {
		c.value(v.Index(i))
	}
}

func (c *copier) pointer(v reflect.Value) {
	if !c.present(v) {
		return
	}
	if c.reading {
		settable(v).Set(reflect.New(v.Type().Elem()))
	}
	c.value(v.Elem())
}

// settable lifts reflect's ban on setting an unexported field.
func settable(v reflect.Value) reflect.Value {
	return reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
}
