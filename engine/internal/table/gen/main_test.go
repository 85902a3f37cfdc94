package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTableIsCurrent(t *testing.T) {
	stored, err := os.ReadFile("../table.bin")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(stored, generate()) {
		t.Error("table.bin is out of date: run go generate ./engine/...")
	}
}
