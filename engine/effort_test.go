//go:build !verify

package engine_test

// How hard an ordinary run tries. The build tag verify tries much harder.
const (
	propertyChecks = 300
	censusSteps    = 100_000
)
