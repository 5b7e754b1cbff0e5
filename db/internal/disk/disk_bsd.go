//go:build !linux && !windows

package disk

import "golang.org/x/sys/unix"

// Measure finds the room on a folder's disk.
func Measure(folder string) (Room, error) {
	var stat unix.Statfs_t
	if err := unix.Statfs(folder, &stat); err != nil {
		return Room{}, err
	}
	block := int64(stat.Bsize)
	return Room{Free: int64(stat.Bavail) * block, Total: int64(stat.Blocks) * block}, nil
}
