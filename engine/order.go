package engine

// sortStably is an insertion sort. No list here is longer than a few dozen,
// where it beats package slices and adds far less to a WebAssembly build.
func sortStably[T any](list []T, before func(a, b T) bool) {
	for i, item := range list {
		for ; i > 0 && before(item, list[i-1]); i-- {
			list[i] = list[i-1]
		}
		list[i] = item
	}
}
