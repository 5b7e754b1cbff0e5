package static

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// Script is the one that pages load. It is served with every module that it imports, since forty small
// files compress badly, and each costs a request.
const Script File = "js/main.js"

// bundle joins and minifies a module and its imports.
func bundle(entry File) []byte {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{string(entry)}, Bundle: true, Plugins: []api.Plugin{{Name: "embedded", Setup: readEmbedded}},
		Charset: api.CharsetUTF8, Format: api.FormatESModule,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		panic(fmt.Sprintf("bundling %s: %s", entry, result.Errors[0].Text)) // the files are fixed
	}
	return result.OutputFiles[0].Contents
}

// readEmbedded has esbuild take modules from the binary, and never from the disk.
func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "embedded"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		content, err := files.ReadFile("files/" + args.Path)
		return api.OnLoadResult{Contents: new(string(content)), Loader: api.LoaderJS}, err
	})
}
