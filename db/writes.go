package db

// WastedWrites counts the writes that have taken the writer's time and then were refused, or changed nothing.
func (d *DB) WastedWrites() (refused, unchanged int64) {
	return d.core.Refused.Load(), d.core.Unchanged.Load()
}
