package writer

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"zarsiztavla/db/model"
)

// Explain turns a failure of the machine, such as a full disk, into an expected error that says so.
func Explain(err error) error {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		switch fault.Code() & 0xff {
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return fmt.Errorf("%w: %s", model.ErrLocked, fault.Error())
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return fmt.Errorf("%w: %s", model.ErrDisk, fault.Error())
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
			return fmt.Errorf("this user must be able to read and write the file and its folder: %w", err)
		}
	}
	return err
}
