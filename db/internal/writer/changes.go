package writer

import (
	"errors"
	"reflect"
	"slices"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Changed reports whether the write that is running has added, deleted or altered a row. It is for that write to call.
func (w *Writer) Changed() bool { return w.changed }

// watchChanges has SQLite show each row before it is written, since its own count of changes includes
// a row that is set to what it already holds. What a trigger writes does not count: it is a revision or a total that
// follows from the statement's own rows, and many triggers fire whether or not those have changed.
func (w *Writer) watchChanges(driver any) error {
	hooks, able := driver.(interface{ RegisterPreUpdateHook(sqlite.PreUpdateHookFn) })
	if !able {
		return errors.New("the driver has no pre-update hook")
	}
	hooks.RegisterPreUpdateHook(func(row sqlite.SQLitePreUpdateData) {
		w.changed = w.changed || row.Depth() == 0 && differs(row)
	})
	return nil
}

// differs takes a row that cannot be read for one that has changed. That is so of every row of players, since the
// driver cannot read past its generated column. A write that may leave a player as they are must compare for itself.
func differs(row sqlite.SQLitePreUpdateData) bool {
	if row.Op != sqlite3.SQLITE_UPDATE {
		return true
	}
	before, after := make([]any, row.Count()), make([]any, row.Count())
	return row.Old(before...) != nil || row.New(after...) != nil || !slices.EqualFunc(before, after, same)
}

// same compares two of SQLite's values. In a REAL column, it shows a whole number as a float in the old row,
// and as an integer in the new one.
func same(before, after any) bool {
	if whole, isInteger := after.(int64); isInteger && before == float64(whole) {
		return true
	}
	return reflect.DeepEqual(before, after)
}
