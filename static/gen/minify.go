package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// minify minifies a style sheet or a script, together with every file that it imports.
// A warning is an error here, because esbuild only warns about CSS that it cannot parse.
func minify(source string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{source},
		Bundle:            true,
		Charset:           api.CharsetUTF8,
		Format:            api.FormatESModule,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		messages := api.FormatMessages(faults, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New(strings.TrimSpace(strings.Join(messages, "")))
	}
	if len(result.OutputFiles) != 1 || len(result.OutputFiles[0].Contents) == 0 {
		return nil, errors.New("the result is not one file with content")
	}
	return result.OutputFiles[0].Contents, nil
}
