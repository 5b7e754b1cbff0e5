package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
)

func (s *site) description() *openapi3.T {
	doc := must(openapi3.NewLoader().LoadFromData([]byte(s.visitor().get("/api/openapi.json").body)))
	if err := doc.Validate(s.t.Context()); err != nil {
		s.t.Fatal(err)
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
	options := &openapi3filter.Options{IncludeResponseStatus: true, ExcludeResponseBody: strings.HasSuffix(route.Path, "/events")}
	answer := &openapi3filter.ResponseValidationInput{RequestValidationInput: asked, Status: response.StatusCode, Header: response.Header, Body: response.Body, Options: options}
	if err := openapi3filter.ValidateResponse(c.t.Context(), answer); err != nil {
		c.t.Errorf("%s %s: %v", request.Method, route.Path, err)
	}
	name := request.Method + " " + route.Path
	c.worked[name], response.Body = c.worked[name] || response.StatusCode < http.StatusBadRequest, answer.Body
	return response, nil
}

func TestRealRepliesAreAsTheDescriptionSays(t *testing.T) {
	s := newSite(t)
	doc, people := s.description(), s.field(2)
	for _, schema := range doc.Components.Schemas {
		schema.Value.WithoutAdditionalProperties() // a field that is sent must be described
	}
	check := conforming{t, must(legacy.NewRouter(doc)), map[string]bool{}}
	ayse, baris := people[0].token(), people[1].token()
	ayse.client.Transport, baris.client.Transport = check, check
	c := organise(people)
	c.do(baris, "leave").do(baris, "join").start()
	ayse.post(ayse.post("/lobby/seek", "clock", "600+5").location() + "/wait").is(http.StatusNoContent)
	ayse.post(ayse.post("/challenges").location() + "/withdraw")
	declined := ayse.post("/challenges", "opponent", "pl1").location()
	baris.get("/api/challenges").says(`"incoming":[{"id":"` + path.Base(declined)).says(`"clock":"600+5"`)
	baris.post(declined + "/decline")

	g := seat(ayse, baris, append(matchTo("3"), "clock", "600+5")...)
	do := func(by user, action string, fields ...string) reply { return by.post(g.path+"/"+action, fields...) }
	equal(t, "after a pick", fmt.Sprint(decode[gameState](do(ayse, "pick", "number", "5")).Locked), "[pl0]")
	do(baris, "pick", "number", "3")
	equal(t, "an illegal turn", do(ayse, "turn", "ply", "0", "turn", "53: 8/1").code(), "422 illegal")
	equal(t, "out of turn", do(baris, "turn", "ply", "0", "turn", "53: 8/3 6/3").code(), "409 not_your_turn")
	equal(t, "the reply to a turn", do(ayse, "turn", "ply", "0", "turn", "53: 8/3 6/3").body, ayse.get("/api"+g.path).body)
	equal(t, "a repeat", do(ayse, "turn", "ply", "0", "turn", "53: 8/3 6/3").code(), "409 stale")
	equal(t, "an empty message", do(ayse, "chat").code(), "422 message_length")
	equal(t, "an unknown player", ayse.post("/challenges", "opponent", "nobody").code(), "422 no_such_opponent")
	equal(t, "no game", ayse.get("/api/games/none").code(), "404 not_found")
	equal(t, "signed out", s.visitor().with("Accept", "application/json").post(g.path+"/resign").code(), "401 signed_out")
	do(baris, "turn", "ply", "1", "turn", "15: 24/23 13/8")
	equal(t, "positions", len(decode[[]string](ayse.get("/api"+g.path+"/positions"))), 3)
	ayse.listen()
	ayse.stream(g.path + "/events")
	for _, page := range []string{"/api/me", "/api/openapi.json", "/api" + c.path, g.path + "/record", "/history/records"} {
		ayse.get(page).is(http.StatusOK)
	}
	for _, address := range slices.Sorted(maps.Keys(doc.Paths.Map())) {
		if action, ok := strings.CutPrefix(address, "/games/{id}/"); ok && doc.Paths.Value(address).Post != nil && action != "turn" {
			status := do(baris, action, "text", "Selam").status
			equal(t, action+" is known", status == http.StatusOK || status == http.StatusConflict || status == http.StatusUnprocessableEntity, true)
		}
	}
	for address, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			if worked, tried := check.worked[method+" "+address]; !tried || !worked && (method != http.MethodPost || !strings.HasPrefix(address, "/games/")) {
				t.Errorf("%s %s was not seen to work", method, address)
			}
		}
	}
	for route := range access {
		if regexp.MustCompile(`^(GET /api/[^a]|POST /games/:id/[a-z-]+$)`).MatchString(route) && !strings.HasSuffix(route, "/report") {
			_, described := check.worked[strings.Replace(route, ":id", "{id}", 1)]
			equal(t, route+" is described", described, true)
		}
	}
}

// A code is the end of a key in the catalogues, so renaming one of those would break programs.
func TestTheDescriptionListsExactlyTheCodesInUse(t *testing.T) {
	used := map[string]bool{"record": true, "illegal": true, "editor": true}
	for _, file := range must(filepath.Glob("../views/i18n/en/*.toml")) {
		var catalogue struct{ Error map[string]toml.Primitive }
		must(toml.DecodeFile(file, &catalogue))
		for code := range catalogue.Error {
			used[code] = true
		}
	}
	for _, ofThePage := range []string{"title", "home", "offline"} {
		delete(used, ofThePage)
	}
	listed := newSite(t).description().Components.Schemas["Error"].Value.Properties["code"].Value.Extensions["x-extensible-enum"]
	equal(t, "codes", fmt.Sprint(slices.Sorted(maps.Keys(used))), fmt.Sprint(listed))
}
