package disk

import "golang.org/x/sys/windows"

// Measure finds the room on a folder's disk.
func Measure(folder string) (Room, error) {
	name, err := windows.UTF16PtrFromString(folder + `\`) // The name of a network share must end with a backslash.
	if err != nil {
		return Room{}, err
	}
	var free, total uint64
	if err := windows.GetDiskFreeSpaceEx(name, &free, &total, nil); err != nil {
		return Room{}, err
	}
	return Room{Free: int64(free), Total: int64(total)}, nil
}
