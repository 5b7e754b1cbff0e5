package i18n

import (
	"io/fs"

	"github.com/BurntSushi/toml"
)

// ErrorNames lists the names of the messages in the catalogues' section "error", in no particular order.
func ErrorNames() ([]string, error) {
	files, err := fs.Glob(catalogues, string(English)+"/*.toml")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, file := range files {
		var catalogue struct{ Error map[string]toml.Primitive }
		if _, err := toml.DecodeFS(catalogues, file, &catalogue); err != nil {
			return nil, err
		}
		for name := range catalogue.Error {
			names = append(names, name)
		}
	}
	return names, nil
}
