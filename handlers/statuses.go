package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

// expected is the one place where an error gets its status and its message.
// The rules of play are all 422, and package views words them for the board too.
var expected = []struct {
	err    error
	status int
	key    i18n.Key
}{
	{echo.ErrNotFound, http.StatusNotFound, "error.not_found"},
	{echo.ErrMethodNotAllowed, http.StatusMethodNotAllowed, "error.method"},
	{errSignedOut, http.StatusUnauthorized, "error.signed_out"},
	{errCrossSite, http.StatusForbidden, "error.cross_site"},
	{errTooLarge, http.StatusRequestEntityTooLarge, "error.too_large"},
	{errMalformed, http.StatusBadRequest, "error.malformed"},
	{errNotAForm, http.StatusUnsupportedMediaType, "error.not_a_form"},
	{errTooMany, http.StatusTooManyRequests, "error.too_many"},
	{errWholeNumber, http.StatusUnprocessableEntity, "error.whole_number"},
	{errNotOffered, http.StatusUnprocessableEntity, "error.not_offered"},

	{account.ErrNameForm, http.StatusUnprocessableEntity, "error.name_form"},
	{account.ErrNameReserved, http.StatusUnprocessableEntity, "error.name_reserved"},
	{account.ErrPasswordLength, http.StatusUnprocessableEntity, "error.password_length"},

	{db.ErrNotFound, http.StatusNotFound, "error.not_found"},
	{db.ErrNameTaken, http.StatusUnprocessableEntity, "error.name_taken"},
	{db.ErrWrongSignIn, http.StatusUnprocessableEntity, "error.wrong_sign_in"},
	{db.ErrWrongPassword, http.StatusUnprocessableEntity, "error.wrong_password"},
	{db.ErrWrongCode, http.StatusUnprocessableEntity, "error.wrong_code"},
	{db.ErrNoSuchOpponent, http.StatusUnprocessableEntity, "error.no_such_opponent"},
	{db.ErrSelfChallenge, http.StatusUnprocessableEntity, "error.self_challenge"},
	{db.ErrComputerByName, http.StatusUnprocessableEntity, "error.computer_by_name"},
	{db.ErrOwnChallenge, http.StatusConflict, "error.own_challenge"},
	{db.ErrNotYourChallenge, http.StatusForbidden, "error.not_your_challenge"},
	{db.ErrChallengeClosed, http.StatusConflict, "error.challenge_closed"},

	{match.ErrNotPlayer, http.StatusForbidden, "error.not_player"},
	{match.ErrStale, http.StatusConflict, "error.stale"},
	{match.ErrNotYourTurn, http.StatusConflict, "error.not_your_turn"},
	{match.ErrPickLocked, http.StatusConflict, "error.pick_locked"},
	{match.ErrTiedNumber, http.StatusUnprocessableEntity, "error.tied_number"},
	{match.ErrUnderWay, http.StatusConflict, "error.under_way"},
	{match.ErrDrawTooSoon, http.StatusConflict, "error.too_soon"},
	{match.ErrNoDrawOffer, http.StatusConflict, "error.no_offer"},
	{match.ErrLevel, http.StatusUnprocessableEntity, "error.level"},

	{engine.ErrGameOver, http.StatusConflict, "error.game_over"},
}

func classify(err error) (status int, key i18n.Key) {
	for _, e := range expected {
		if errors.Is(err, e.err) {
			return e.status, e.key
		}
	}
	if key := views.BrokenRule(err); key != "" {
		return http.StatusUnprocessableEntity, key
	}
	return http.StatusInternalServerError, "error.internal"
}
