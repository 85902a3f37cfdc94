// Package source finds the phrases in the Go files of package text, so that no table of them can be forgotten.
package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
)

// Span is a stretch of a file, in bytes.
type Span struct{ Start, End int }

// Phrase is one as the source has it, which may be with too few languages.
type Phrase struct {
	Span  // within its braces
	At    token.Position
	Texts []string
	Field string // that it is the value of, if any
}

// File is what one file holds. A language's file has a catalogue, and any other has phrases.
type File struct {
	Phrases   []Phrase
	Catalogue Span
}

// Read parses a file.
func Read(name string, content []byte) (found File, err error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, content, 0)
	if err != nil {
		return File{}, err
	}
	fields := map[ast.Expr]string{}
	ast.Inspect(file, func(node ast.Node) bool {
		if pair, ok := node.(*ast.KeyValueExpr); ok {
			fields[pair.Value] = nameOf(pair.Key)
		}
		list, ok := node.(*ast.CompositeLit)
		if !ok {
			return true
		}
		span := Span{positions.Position(list.Lbrace).Offset + 1, positions.Position(list.Rbrace).Offset}
		if nameOf(list.Type) == "catalogue" {
			found.Catalogue = span
			return false
		}
		if texts := textsOf(list); texts != nil {
			found.Phrases = append(found.Phrases, Phrase{span, positions.Position(list.Pos()), texts, fields[list]})
		}
		return true
	})
	return found, nil
}

func nameOf(expression ast.Expr) string {
	if name, ok := expression.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

// textsOf returns nil for a slice, and for a list of anything but plain strings.
func textsOf(list *ast.CompositeLit) (texts []string) {
	if _, isSlice := list.Type.(*ast.ArrayType); isSlice {
		return nil
	}
	for _, element := range list.Elts {
		literal, ok := element.(*ast.BasicLit)
		if !ok || literal.Kind != token.STRING {
			return nil
		}
		text, _ := strconv.Unquote(literal.Value) // it has been parsed
		texts = append(texts, text)
	}
	return texts
}
