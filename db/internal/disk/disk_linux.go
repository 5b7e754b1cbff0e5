package disk

import "golang.org/x/sys/unix"

// Measure finds the room on a folder's disk.
func Measure(folder string) (Room, error) {
	var stat unix.Statfs_t
	if err := unix.Statfs(folder, &stat); err != nil {
		return Room{}, err
	}
	// Linux counts in fragments. Its block size is only the best size for a write, and is far larger on some mounts.
	unit := uint64(stat.Frsize)
	return Room{Free: int64(stat.Bavail * unit), Total: int64(stat.Blocks * unit)}, nil
}
