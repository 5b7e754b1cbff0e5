package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/think"
	"zarsiztavla/views/i18n"
)

// expected gives the other packages' errors their status and their message.
// The rules of play are all 422, and package views words them for the board too.
var expected = []struct {
	err    error
	status int
	key    i18n.Key
}{
	{echo.ErrNotFound, http.StatusNotFound, "error.not_found"},
	{echo.ErrMethodNotAllowed, http.StatusMethodNotAllowed, "error.method"},
	{think.ErrBusy, http.StatusTooManyRequests, "error.engine_busy"},
	{record.ErrNoGame, http.StatusUnprocessableEntity, "error.no_game"},

	{account.ErrNameForm, http.StatusUnprocessableEntity, "error.name_form"},
	{account.ErrNameReserved, http.StatusUnprocessableEntity, "error.name_reserved"},
	{account.ErrNickname, http.StatusUnprocessableEntity, "error.nickname"},
	{account.ErrPasswordLength, http.StatusUnprocessableEntity, "error.password_length"},
	{account.ErrVacationDays, http.StatusUnprocessableEntity, "error.vacation_days"},
	{account.ErrAway, http.StatusUnprocessableEntity, "error.away"},

	{club.ErrMessageLength, http.StatusUnprocessableEntity, "error.message_length"},
	{club.ErrNoteLength, http.StatusUnprocessableEntity, "error.note_length"},
	{club.ErrPushService, http.StatusUnprocessableEntity, "error.push_service"},
	{club.ErrPushKeys, http.StatusUnprocessableEntity, "error.push_keys"},

	{db.ErrLocked, http.StatusServiceUnavailable, "error.locked"},
	{db.ErrDisk, http.StatusServiceUnavailable, "error.disk"},
	{db.ErrGone, http.StatusConflict, "error.gone"},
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
	{db.ErrTooManyChallenges, http.StatusUnprocessableEntity, "error.too_many_challenges"},
	{db.ErrPestering, http.StatusUnprocessableEntity, "error.pestering"},
	{db.ErrTooManyGames, http.StatusUnprocessableEntity, "error.too_many_games"},
	{db.ErrTooManyMessages, http.StatusUnprocessableEntity, "error.too_many_messages"},
	{db.ErrNoChat, http.StatusUnprocessableEntity, "error.no_chat"},
	{db.ErrBlocked, http.StatusUnprocessableEntity, "error.blocked"},
	{db.ErrCannotBlock, http.StatusUnprocessableEntity, "error.cannot_block"},
	{db.ErrCannotFollow, http.StatusUnprocessableEntity, "error.cannot_follow"},
	{db.ErrTooManyFollows, http.StatusUnprocessableEntity, "error.too_many_follows"},
	{db.ErrMembersOnly, http.StatusUnauthorized, "error.signed_out"},
	{db.ErrNoRematch, http.StatusConflict, "error.no_rematch"},
	{db.ErrTooLate, http.StatusConflict, "error.too_late"},
	{db.ErrTooManyImports, http.StatusUnprocessableEntity, "error.too_many_imports"},
	{db.ErrInPlay, http.StatusForbidden, "error.in_play"},

	{club.ErrTitle, http.StatusUnprocessableEntity, "error.title_form"},
	{club.ErrTextLength, http.StatusUnprocessableEntity, "error.text_length"},
	{club.ErrNoText, http.StatusUnprocessableEntity, "error.no_text"},
	{tournament.ErrFormat, http.StatusUnprocessableEntity, "error.format"},
	{tournament.ErrRounds, http.StatusUnprocessableEntity, "error.rounds"},
	{tournament.ErrAtOnce, http.StatusUnprocessableEntity, "error.at_once"},
	{db.ErrNotAdmin, http.StatusForbidden, "error.not_admin"},
	{db.ErrNotMember, http.StatusForbidden, "error.not_member"},
	{db.ErrRemoved, http.StatusForbidden, "error.removed"},
	{db.ErrPrivateClub, http.StatusForbidden, "error.private_club"},
	{db.ErrTooManyClubs, http.StatusUnprocessableEntity, "error.too_many_clubs"},
	{db.ErrClubFull, http.StatusUnprocessableEntity, "error.club_full"},
	{db.ErrNoSuchMember, http.StatusConflict, "error.no_such_member"},
	{db.ErrTooManyAnnouncements, http.StatusUnprocessableEntity, "error.too_many_announcements"},
	{db.ErrOutOfReach, http.StatusConflict, "error.out_of_reach"},
	{db.ErrTournamentTerms, http.StatusUnprocessableEntity, "error.tournament_terms"},
	{db.ErrTournamentDate, http.StatusUnprocessableEntity, "error.tournament_date"},
	{db.ErrLastDay, http.StatusUnprocessableEntity, "error.last_day"},
	{db.ErrTooManyOrganised, http.StatusUnprocessableEntity, "error.too_many_organised"},
	{db.ErrTooManyEntered, http.StatusUnprocessableEntity, "error.too_many_entered"},
	{db.ErrNotOrganiser, http.StatusForbidden, "error.not_organiser"},
	{db.ErrNotEntered, http.StatusConflict, "error.not_entered"},
	{db.ErrTooFewPlayers, http.StatusConflict, "error.too_few_players"},
	{db.ErrTournamentFull, http.StatusUnprocessableEntity, "error.tournament_full"},
	{db.ErrTournamentBegun, http.StatusConflict, "error.tournament_begun"},
	{db.ErrTournamentOver, http.StatusConflict, "error.tournament_over"},
	{account.ErrNameMixed, http.StatusUnprocessableEntity, "error.name_mixed"},
	{db.ErrSuspended, http.StatusUnprocessableEntity, "error.other_suspended"},
	{db.ErrMuted, http.StatusUnprocessableEntity, "error.muted"},
	{db.ErrPeopleOnly, http.StatusForbidden, "error.people_only"},
	{db.ErrTooManyTokens, http.StatusUnprocessableEntity, "error.too_many_tokens"},
	{db.ErrBotInPlay, http.StatusUnprocessableEntity, "error.bot_in_play"},
	{db.ErrBotName, http.StatusUnprocessableEntity, "error.bot_name"},
	{db.ErrCause, http.StatusUnprocessableEntity, "error.cause"},
	{db.ErrCannotReport, http.StatusUnprocessableEntity, "error.cannot_report"},
	{db.ErrTooManyReports, http.StatusUnprocessableEntity, "error.too_many_reports"},
	{db.ErrNoSuchMessage, http.StatusUnprocessableEntity, "error.no_such_message"},
	{db.ErrNotModerator, http.StatusForbidden, "error.not_moderator"},
	{db.ErrUntouchable, http.StatusForbidden, "error.untouchable"},
	{db.ErrGrounds, http.StatusUnprocessableEntity, "error.grounds"},
	{db.ErrDeed, http.StatusUnprocessableEntity, "error.deed"},
	{db.ErrRulingDays, http.StatusUnprocessableEntity, "error.ruling_days"},
	{db.ErrNoChange, http.StatusConflict, "error.no_change"},

	{match.ErrNotPlayer, http.StatusForbidden, "error.not_player"},
	{match.ErrStale, http.StatusConflict, "error.stale"},
	{match.ErrNotYourTurn, http.StatusConflict, "error.not_your_turn"},
	{match.ErrPickLocked, http.StatusConflict, "error.pick_locked"},
	{match.ErrTiedNumber, http.StatusUnprocessableEntity, "error.tied_number"},
	{match.ErrUnderWay, http.StatusConflict, "error.under_way"},
	{match.ErrOfferTooSoon, http.StatusConflict, "error.too_soon"},
	{match.ErrNoOffer, http.StatusConflict, "error.no_offer"},
	{match.ErrLevel, http.StatusUnprocessableEntity, "error.level"},
	{match.ErrDays, http.StatusUnprocessableEntity, "error.days"},
	{match.ErrTimeControl, http.StatusUnprocessableEntity, "error.time_control"},
	{match.ErrLivePlan, http.StatusConflict, "error.live_plan"},
	{match.ErrNoClaim, http.StatusConflict, "error.no_claim"},
	{match.ErrPoints, http.StatusUnprocessableEntity, "error.points"},
	{match.ErrClassicMatch, http.StatusUnprocessableEntity, "error.classic_match"},
	{match.ErrClockStopped, http.StatusConflict, "error.clock_stopped"},
	{match.ErrNoGifts, http.StatusConflict, "error.no_gifts"},
	{match.ErrTimeEnough, http.StatusConflict, "error.time_enough"},
	{match.ErrPlanNotNow, http.StatusConflict, "error.plan_not_now"},
	{match.ErrPlanForm, http.StatusUnprocessableEntity, "error.plan_form"},
	{match.ErrTooManyPlans, http.StatusUnprocessableEntity, "error.too_many_plans"},
	{match.ErrNotShutOut, http.StatusConflict, "error.not_shut_out"},
	{match.ErrInDoubt, http.StatusConflict, "error.in_doubt"},

	{engine.ErrGameOver, http.StatusConflict, "error.game_over"},
	{engine.ErrRuleset, http.StatusUnprocessableEntity, "error.ruleset"},
	{engine.ErrPositionSyntax, http.StatusUnprocessableEntity, "error.position_syntax"},
	{engine.ErrStrayBits, http.StatusUnprocessableEntity, "error.stray_bits"},
	{engine.ErrTooManyCheckers, http.StatusUnprocessableEntity, "error.too_many_checkers"},
	{engine.ErrSharedPoint, http.StatusUnprocessableEntity, "error.shared_point"},
}
