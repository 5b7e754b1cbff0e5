package request

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/admission"
)

const passKey = "pass"

// Pass is the request's place among those in flight. Static files and the health check have none.
func Pass(c echo.Context) *admission.Pass {
	pass, _ := c.Get(passKey).(*admission.Pass)
	return pass
}

// SetPass says that the request has been let in.
func SetPass(c echo.Context, pass *admission.Pass) { c.Set(passKey, pass) }
