module zarsiztavla/static/gen

go 1.26.0

require (
	github.com/evanw/esbuild v0.28.2
	github.com/klauspost/compress v1.21.0
)

require golang.org/x/sys v0.51.0 // indirect
