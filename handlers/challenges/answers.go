package challenges

import (
	"context"
	"image"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func challengeID(c echo.Context) model.ChallengeID { return model.ChallengeID(c.Param("id")) }

func (s *server) challenge(c echo.Context) error {
	challenge, err := s.DB.Challenges.Challenge(c.Request().Context(), challengeID(c))
	reader := request.Player(c).ID
	switch {
	case err != nil:
		return err
	case challenge.Status == model.Accepted &&
		(challenge.Public || reader == challenge.Challenger.ID || reader == challenge.Opponent.ID):
		return web.Redirect(c, paths.Game(challenge.Game))
	case challenge.LiveSeek() && reader == challenge.Challenger.ID:
		return s.showSeek(c, challenge)
	default:
		return s.Show(c, view.Challenge(challenge, reader, ui.Form{}))
	}
}

func (s *server) preview(c echo.Context) error {
	challenge, err := s.DB.Challenges.Challenge(c.Request().Context(), challengeID(c))
	if err != nil {
		return err
	}
	return s.SendPicture(c, func(ctx context.Context) (image.Image, error) { return view.Picture(ctx, challenge) })
}

func (s *server) accept(c echo.Context) error {
	player := request.Player(c)
	_, hasNickname := player.Name.Nickname()
	wantsAccount := c.FormValue("account") == "existing" || c.FormValue("account") == "new"
	if player.Kind != account.Member && !wantsAccount && (hasNickname || c.Request().PostForm.Has("nickname")) {
		return s.acceptAsGuest(c)
	}
	if err := route.Member.Check(c); err != nil {
		return err
	}
	return s.acceptAsMember(c)
}

func (s *server) acceptAsMember(c echo.Context) error {
	game, err := s.DB.Challenges.Accept(c.Request().Context(), challengeID(c), request.Player(c).ID)
	if err != nil {
		return s.refuseAccept(c, err)
	}
	return web.Redirect(c, paths.Game(game))
}

// refuseAccept shows why a challenge could not be accepted. It does so on the challenge's own page, since the challenge
// may still be open.
func (s *server) refuseAccept(c echo.Context, refusal error) error {
	return s.RefuseStale(c, refusal, func(problem string) (ui.Page, error) {
		challenge, err := s.DB.Challenges.Challenge(c.Request().Context(), challengeID(c))
		if err != nil {
			return ui.Page{}, err
		}
		form := ui.Form{Typed: c.FormValue("nickname"), Problem: problem}
		return view.Challenge(challenge, request.Player(c).ID, form), nil
	})
}

// acceptAsGuest accepts a challenge with only a nickname. A visitor becomes a guest.
func (s *server) acceptAsGuest(c echo.Context) error {
	if err := s.AdmitGuest(c); err != nil {
		return err
	}
	ctx, asker, nickname := c.Request().Context(), request.Player(c).ID, c.FormValue("nickname")
	game, player, err := s.DB.Challenges.AcceptAsGuest(ctx, challengeID(c), asker, nickname)
	if err != nil {
		return s.refuseAccept(c, err)
	}
	if player != asker {
		if err := auth.StartSession(c, s.Site, player); err != nil {
			return s.refuseAccept(c, err)
		}
	}
	return web.Redirect(c, paths.Game(game))
}

// callOff declines or withdraws a challenge.
func callOff(how func(context.Context, model.ChallengeID, account.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), challengeID(c), request.Player(c).ID); err != nil {
			return err
		}
		return web.Redirect(c, request.NextPath(c))
	}
}
