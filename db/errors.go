package db

import (
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/chat"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/moderation"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/reviews"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/internal/writer"
)

// Why something can be refused. Each is described where it is declared.
var (
	ErrNotFound          = store.ErrNotFound
	ErrLocked            = writer.ErrLocked
	ErrDisk              = writer.ErrDisk
	ErrOwnChallenge      = policy.ErrOwnChallenge
	ErrNotYourChallenge  = policy.ErrNotYourChallenge
	ErrChallengeClosed   = policy.ErrChallengeClosed
	ErrTooLate           = games.ErrTooLate
	ErrTooManyGames      = games.ErrTooManyGames
	ErrGone              = games.ErrGone
	ErrSelfChallenge     = challenges.ErrSelfChallenge
	ErrComputerByName    = challenges.ErrComputerByName
	ErrTooManyChallenges = challenges.ErrTooManyChallenges
	ErrPestering         = challenges.ErrPestering
	ErrNoRematch         = challenges.ErrNoRematch
	ErrMembersOnly       = challenges.ErrMembersOnly
	ErrCannotFollow      = players.ErrCannotFollow
	ErrTooManyFollows    = players.ErrTooManyFollows
	ErrBlocked           = players.ErrBlocked
	ErrCannotBlock       = players.ErrCannotBlock
	ErrNoSuchOpponent    = players.ErrNoSuchOpponent
	ErrNameTaken         = accounts.ErrNameTaken
	ErrWrongSignIn       = accounts.ErrWrongSignIn
	ErrWrongPassword     = accounts.ErrWrongPassword
	ErrWrongCode         = accounts.ErrWrongCode
	ErrTooManyMessages   = chat.ErrTooManyMessages
	ErrNoChat            = chat.ErrNoChat
	ErrGuarded           = reviews.ErrGuarded
	ErrInPlay            = reviews.ErrInPlay
	ErrTooManyImports    = reviews.ErrTooManyImports

	ErrNotAdmin             = players.ErrNotAdmin
	ErrNotMember            = players.ErrNotMember
	ErrRemoved              = players.ErrRemoved
	ErrPrivateClub          = clubs.ErrPrivate
	ErrTooManyClubs         = clubs.ErrTooManyClubs
	ErrClubFull             = clubs.ErrClubFull
	ErrNoSuchMember         = clubs.ErrNoSuchMember
	ErrTooManyAnnouncements = clubs.ErrTooManyAnnouncements
	ErrOutOfReach           = ladders.ErrOutOfReach

	ErrTournamentTerms  = tournaments.ErrTerms
	ErrTournamentDate   = tournaments.ErrDate
	ErrLastDay          = tournaments.ErrLastDay
	ErrTooManyOrganised = tournaments.ErrTooManyOrganised
	ErrTooManyEntered   = tournaments.ErrTooManyEntered
	ErrNotOrganiser     = tournaments.ErrNotOrganiser
	ErrNotEntered       = tournaments.ErrNotEntered
	ErrTooFewPlayers    = tournaments.ErrTooFew
	ErrTournamentFull   = tournaments.ErrFull
	ErrTournamentBegun  = tournaments.ErrBegun
	ErrTournamentOver   = tournaments.ErrOver
)

// Why moderation can refuse something, and why a report, a ruling or a program can be refused.
var (
	ErrSuspended      = players.ErrSuspended
	ErrMuted          = players.ErrMuted
	ErrPeopleOnly     = players.ErrPeopleOnly
	ErrTooManyTokens  = accounts.ErrTooManyTokens
	ErrBotInPlay      = accounts.ErrBotInPlay
	ErrBotName        = accounts.ErrBotName
	ErrCause          = moderation.ErrCause
	ErrCannotReport   = moderation.ErrCannotReport
	ErrTooManyReports = moderation.ErrTooManyReports
	ErrNoSuchMessage  = moderation.ErrNoSuchMessage
	ErrNotModerator   = moderation.ErrNotModerator
	ErrUntouchable    = moderation.ErrUntouchable
	ErrGrounds        = moderation.ErrGrounds
	ErrDeed           = moderation.ErrDeed
	ErrRulingDays     = moderation.ErrDays
	ErrNoChange       = moderation.ErrNoChange
)
