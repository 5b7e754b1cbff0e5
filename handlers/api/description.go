package api

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"net/http"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/failure"
)

//go:embed openapi.json
var descriptionFile []byte

// codesKey is the key in openapi.json of the list of error codes, which the file leaves empty.
const codesKey = `"x-extensible-enum": `

// description is openapi.json with the list of error codes filled in.
var description = sync.OnceValues(func() ([]byte, error) {
	codes, err := failure.Codes()
	if err != nil {
		return nil, err
	}
	list, err := json.Marshal(codes)
	if err != nil {
		return nil, err
	}
	return bytes.Replace(descriptionFile, []byte(codesKey+"[]"), slices.Concat([]byte(codesKey), list), 1), nil
})

func describe(c echo.Context) error {
	text, err := description()
	if err != nil {
		return err
	}
	return c.JSONBlob(http.StatusOK, text)
}
