// Package disk measures the room on a disk.
package disk

// Room is a disk's size in bytes, and how much of it this program may still use.
type Room struct{ Free, Total int64 }
