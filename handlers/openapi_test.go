package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"zarsiztavla/handlers/sitetest"
)

func apiDescription(s *sitetest.Site) *openapi3.T {
	doc := sitetest.Must(openapi3.NewLoader().LoadFromData([]byte(s.Visitor().Get("/api/openapi.json").Body)))
	if err := doc.Validate(s.T.Context()); err != nil {
		s.T.Fatal(err)
	}
	return doc
}

// conforming holds every exchange to the description, and notes which of its operations have succeeded.
type conforming struct {
	t      *testing.T
	routes routers.Router
	worked map[string]bool
}

func (c conforming) RoundTrip(request *http.Request) (*http.Response, error) {
	route, parameters, err := c.routes.FindRoute(request)
	if err != nil {
		return nil, err
	}
	asked := &openapi3filter.RequestValidationInput{Request: request, Route: route, PathParams: parameters}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	options := &openapi3filter.Options{
		IncludeResponseStatus: true,
		ExcludeResponseBody:   strings.HasSuffix(route.Path, "/events"),
	}
	answer := &openapi3filter.ResponseValidationInput{
		RequestValidationInput: asked,
		Status:                 response.StatusCode,
		Header:                 response.Header,
		Body:                   response.Body,
		Options:                options,
	}
	if err := openapi3filter.ValidateResponse(c.t.Context(), answer); err != nil {
		c.t.Errorf("%s %s: %v", request.Method, route.Path, err)
	}
	name := request.Method + " " + route.Path
	c.worked[name], response.Body = c.worked[name] || response.StatusCode < http.StatusBadRequest, answer.Body
	return response, nil
}

func TestRealRepliesAreAsTheDescriptionSays(t *testing.T) {
	s := sitetest.New(t)
	doc, people := apiDescription(s), s.Field(2)
	for _, schema := range doc.Components.Schemas {
		schema.Value.WithoutAdditionalProperties() // a field that is sent must be described
	}
	check := conforming{t, sitetest.Must(legacy.NewRouter(doc)), map[string]bool{}}
	ayse, baris := people[0].Token(), people[1].Token()
	ayse.Client.Transport, baris.Client.Transport = check, check
	c := sitetest.Organise(people)
	c.Do(baris, "leave").Do(baris, "join").Do(baris, "check-in").Start()
	ayse.Post(ayse.Post("/lobby/seek", "clock", "600+5").Location() + "/wait").Is(http.StatusNoContent)
	ayse.Post(ayse.Post("/challenges").Location() + "/withdraw")
	declined := ayse.Post("/challenges", "opponent", "pl1", "odds", "4", "giver", "them").Location()
	baris.Get("/api/challenges").Says(`"incoming":[{"id":"` + path.Base(declined)).Says(`"clock":"600+5"`)
	baris.Post(declined + "/decline")

	g := sitetest.Seat(ayse, baris, append(sitetest.MatchTo("3"), "clock", "600+5", "odds", "2")...)
	do := func(by sitetest.User, action string, fields ...string) sitetest.Reply {
		return by.Post(g.Path+"/"+action, fields...)
	}
	sitetest.Equal(
		t,
		"after a pick",
		fmt.Sprint(sitetest.Decode[sitetest.GameState](do(ayse, "pick", "number", "5")).Locked),
		"[pl0]",
	)
	do(baris, "pick", "number", "3")
	sitetest.Equal(t, "an illegal turn", do(ayse, "turn", "ply", "0", "turn", "53: 8/1").Code(), "422 illegal")
	sitetest.Equal(t, "out of turn", do(baris, "turn", "ply", "0", "turn", "53: 8/3 6/3").Code(), "409 not_your_turn")
	sitetest.Equal(
		t,
		"the reply to a turn",
		do(ayse, "turn", "ply", "0", "turn", "53: 8/3 6/3").Body,
		ayse.Get("/api"+g.Path).Body,
	)
	sitetest.Equal(t, "a repeat", do(ayse, "turn", "ply", "0", "turn", "53: 8/3 6/3").Code(), "409 stale")
	sitetest.Equal(t, "an empty message", do(ayse, "chat").Code(), "422 message_length")
	sitetest.Equal(t, "an unknown player", ayse.Post("/challenges", "opponent", "nobody").Code(), "422 no_such_opponent")
	sitetest.Equal(t, "no game", ayse.Get("/api/games/none").Code(), "404 not_found")
	sitetest.Equal(
		t,
		"signed out",
		s.Visitor().With("Accept", "application/json").Post(g.Path+"/resign").Code(),
		"401 signed_out",
	)
	do(baris, "turn", "ply", "1", "turn", "15: 24/23 13/8")
	sitetest.Equal(t, "positions", len(sitetest.Decode[[]string](ayse.Get("/api"+g.Path+"/positions"))), 3)
	ayse.Listen()
	ayse.Stream(g.Path + "/events")
	for _, page := range []string{
		"/api/me", "/api/openapi.json", "/api" + c.Path, g.Path + "/record", "/history/records",
	} {
		ayse.Get(page).Is(http.StatusOK)
	}
	for _, address := range slices.Sorted(maps.Keys(doc.Paths.Map())) {
		if action, ok := strings.CutPrefix(
			address,
			"/games/{id}/",
		); ok && doc.Paths.Value(address).Post != nil &&
			action != "turn" {
			status := do(baris, action, "text", "Selam").Status
			sitetest.Equal(
				t,
				action+" is known",
				status == http.StatusOK || status == http.StatusConflict || status == http.StatusUnprocessableEntity,
				true,
			)
		}
	}
	for address, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			if worked, tried := check.worked[method+" "+address]; !tried ||
				!worked && (method != http.MethodPost || !strings.HasPrefix(address, "/games/")) {
				t.Errorf("%s %s was not seen to work", method, address)
			}
		}
	}
	for route := range access {
		if regexp.MustCompile(`^(GET /api/[^a]|POST /games/:id/[a-z-]+$)`).MatchString(route) &&
			!strings.HasSuffix(route, "/report") {
			_, described := check.worked[strings.Replace(route, ":id", "{id}", 1)]
			sitetest.Equal(t, route+" is described", described, true)
		}
	}
}

// A code is the end of a key in the catalogues, so renaming one of those would break programs.
func TestTheDescriptionStillListsEachReleasedCode(t *testing.T) {
	refusal := apiDescription(sitetest.New(t)).Components.Schemas["Error"].Value
	extension := refusal.Properties["code"].Value.Extensions["x-extensible-enum"]
	listed := strings.Fields(strings.Trim(fmt.Sprint(extension), "[]"))
	for _, code := range strings.Fields(string(sitetest.Must(os.ReadFile("testdata/error_codes.txt")))) {
		if !slices.Contains(listed, code) {
			t.Errorf("the code %q is no longer listed", code)
		}
	}
	sitetest.Equal(t, "sorted", slices.IsSorted(listed), true)
}
