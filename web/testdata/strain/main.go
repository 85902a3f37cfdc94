// Command strain does what depends on the runtime's tables of functions: it moves
// and scans stacks, switches goroutines and recovers. It ends in a panic.
package main

import (
	"reflect"
	"runtime"
)

type link struct {
	value int
	next  *link
}

func (l *link) Sum() (sum int) {
	for ; l != nil; l = l.next {
		sum += l.value
	}
	return sum
}

var litter *link

// collect frees whatever the collector cannot see, and then overwrites it.
func collect() {
	runtime.GC()
	for range 5000 {
		litter = &link{value: -1}
	}
}

//go:noinline
func onHeap(value int) *link { return &link{value: value} }

// descend grows the stack. Each frame has a pointer into the stack, and the only pointer to a link on the heap.
func descend(depth int, above *link, atBottom func()) int {
	if depth == 0 {
		atBottom()
		return above.Sum()
	}
	here, held := link{1, above}, onHeap(depth)
	return descend(depth-1, &here, atBottom) + held.value
}

func recovered(fault func()) (message string) {
	held := onHeap(7)
	defer func() {
		collect()
		if err, ok := recover().(error); ok && held.value == 7 {
			message = err.Error()
		}
	}()
	descend(500, nil, fault)
	return "no panic"
}

func main() {
	sums := make(chan int)
	for range 4 {
		go func() { sums <- descend(2000, nil, func() { runtime.Gosched(); collect() }) }()
	}
	println(<-sums + <-sums + <-sums + <-sums)

	println(recovered(func() { litter.next.value++ }))
	println(recovered(func() { _ = make([]int, 2)[-litter.value*3] }))

	// The runtime knows the frames of these two by their names.
	sum := reflect.ValueOf(onHeap(5)).MethodByName("Sum").Interface().(func() int)
	made := reflect.MakeFunc(reflect.TypeFor[func(*link) int](), func(given []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(descend(9000, given[0].Interface().(*link), collect))}
	})
	println(sum(), made.Interface().(func(*link) int)(onHeap(3)))

	// It tells its own goroutines from the program's by name, too.
	println(runtime.NumGoroutine())
	descend(3, nil, func() { panic("the end") })
}
