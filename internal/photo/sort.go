package photo

// sortBy puts the least key first. The lists here are short, and package slices would add 4 KB to the wasm for each type that it sorts.
func sortBy[T any](list []T, key func(T) float64) {
	for i, item := range list {
		for k := key(item); i > 0 && key(list[i-1]) > k; i-- {
			list[i], list[i-1] = list[i-1], item
		}
	}
}

func leftFirst(b box) float64   { return b.X }
func surestFirst(b box) float64 { return -b.sure }

func median(numbers []float64) float64 {
	sorted := append([]float64(nil), numbers...)
	sortBy(sorted, func(n float64) float64 { return n })
	return sorted[len(sorted)/2]
}
