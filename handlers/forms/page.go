package forms

import (
	"math"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
)

// Page is the page of a list that a field numbers, or else the first.
func Page(c echo.Context, field string, length int) (model.Page, error) {
	number, err := OptionalNumber(c, field)
	if err != nil {
		return model.Page{}, err
	}
	if number == nil {
		return model.FirstPage(length), nil
	}
	if *number < 1 || *number > math.MaxInt32 {
		return model.Page{}, echo.ErrNotFound
	}
	return model.Page{Number: *number, Length: length}, nil
}
