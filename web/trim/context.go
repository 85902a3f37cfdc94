//go:build ignore

// Package context is what go-app imports in place of the standard one, whose
// deadlines keep time's formatting. Nothing on the page is ever cancelled.
package context

type Context interface{ Done() <-chan struct{} }

type background struct{}

func (background) Done() <-chan struct{} { return nil }

func Background() Context { return background{} }
