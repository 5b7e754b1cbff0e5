package model

import "math"

// All is a length that asks for the whole of a list, such as every turn or message.
const All = math.MaxInt32

// Page is one page of a long list.
type Page struct {
	// Number counts from 1, and Length is how many entries a full page has.
	Number, Length int
	// More is set, once the page has been read, if another follows.
	More bool
}

// FirstPage is the first page of that length.
func FirstPage(length int) Page { return Page{Number: 1, Length: length} }

// Skipped is how many entries come before the page.
func (p Page) Skipped() int64 { return int64(p.Number-1) * int64(p.Length) }

// Wanted is how many entries to read. It is one more than the page holds, which tells whether another follows.
func (p Page) Wanted() int64 { return int64(p.Length) + 1 }

// Paged is the entries on a page.
type Paged[T any] struct {
	Page
	Entries []T
}

// Fill makes a page of the entries that begin with its first.
func Fill[T any](p Page, entries []T) Paged[T] {
	p.More = len(entries) > p.Length
	return Paged[T]{p, entries[:min(len(entries), p.Length)]}
}

// Cut makes a page of a whole list.
func Cut[T any](p Page, all []T) Paged[T] { return Fill(p, all[min(int64(len(all)), p.Skipped()):]) }
