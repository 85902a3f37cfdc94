//go:build verify

package engine_test

const (
	propertyChecks = 10_000
	censusSteps    = 1_000_000
)
