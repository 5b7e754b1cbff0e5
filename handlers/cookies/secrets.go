package cookies

import (
	"fmt"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
)

const (
	// recoveryCookie is also set by js/recovery.js.
	recoveryCookie = "tavla_recovery"
	issuedCookie   = "tavla_issued"
	tokenCookie    = "tavla_token"
)

// ShowRecoveryCode has the next page show a recovery code. A cookie carries it across
// the redirect, so that it is in no URL and never reaches the server's disk.
func ShowRecoveryCode(c echo.Context, code account.RecoveryCode) {
	Set(c, recoveryCookie, string(code), 5*time.Minute)
}

// TakeRecoveryCode is the code that ShowRecoveryCode left, or empty.
func TakeRecoveryCode(c echo.Context) account.RecoveryCode {
	code := account.RecoveryCode(Get(c, recoveryCookie))
	if !code.WellFormed() {
		return ""
	}
	Clear(c, recoveryCookie)
	return code
}

// ShowToken has the next page show a new token, in the same way as ShowRecoveryCode.
func ShowToken(c echo.Context, token account.Token) {
	Set(c, tokenCookie, string(token), time.Minute)
}

// TakeToken is the token that ShowToken left, or empty.
func TakeToken(c echo.Context) account.Token {
	token := account.Token(Get(c, tokenCookie))
	if !token.WellFormed() {
		return ""
	}
	Clear(c, tokenCookie)
	return token
}

// ShowIssuedCode has the admins' page of a member show the recovery code that was issued for them, in the same way as
// ShowRecoveryCode.
func ShowIssuedCode(c echo.Context, member account.ID, code account.RecoveryCode) {
	Set(c, issuedCookie, fmt.Sprintf("%d.%s", member, code), time.Minute)
}

// TakeIssuedCode is the code that ShowIssuedCode left for that member, or empty.
func TakeIssuedCode(c echo.Context, member account.ID) account.RecoveryCode {
	text, theirs := strings.CutPrefix(Get(c, issuedCookie), fmt.Sprintf("%d.", member))
	code := account.RecoveryCode(text)
	if !theirs || !code.WellFormed() {
		return ""
	}
	Clear(c, issuedCookie)
	return code
}
