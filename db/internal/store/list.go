package store

import "encoding/json"

// List writes values as a JSON array, which a prepared query reads with json_each.
func List[T ~string | ~int64](values []T) string {
	text, _ := json.Marshal(append([]T{}, values...)) // Strings and numbers cannot fail.
	return string(text)
}
