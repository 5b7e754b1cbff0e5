package accounts_test

import (
	"database/sql"
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestASignInStoredByAnEarlierVersionWorksAndIsRenewed(t *testing.T) {
	// Earlier versions hashed the token themselves, to its SHA-256 in base64url.
	const token = "u3Yk0m1c8Qw7T2pVZr5LxNfB9hJdA4sGeK6oIiC_E-M"
	const hash = "Rju8sJZz1_Jpcq6dj3o7hyfZ3GpapsGQNFqTRQGCpfA"
	s := sitetest.New(t)
	s.SignUp("ayse")
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	const insert = `INSERT INTO sign_ins SELECT ?, id, ? FROM players WHERE name = 'ayse'`
	sitetest.Must(file.Exec(insert, hash, s.Now().Add(30*sitetest.Day).UnixMilli()))

	browser := s.Visitor().With("Cookie", "tavla_session="+token)
	cookie := sitetest.Must(http.ParseSetCookie(browser.Get("/api/me").Is(200).Header.Get("Set-Cookie")))
	sitetest.Equal(t, "renewed token", cookie.Value, token)
	s.Pass(300 * sitetest.Day)
	sitetest.Equal(t, "name", browser.Me().Username, "ayse")
}

func TestARenewalDoesNotBringBackASignInThatEndedMeanwhile(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	token := sessionToken(ayse)
	ayse.Post("/logout").LeadsTo("/")
	if err := s.DB.Accounts.RenewSignIn(t.Context(), token, s.Now().Add(365*sitetest.Day)); err != nil {
		t.Fatal(err)
	}
	s.Visitor().With("Cookie", "tavla_session="+token).Get("/api/me").Is(401)
}
