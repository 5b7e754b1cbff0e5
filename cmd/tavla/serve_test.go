package main

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
)

func TestTheServerStopsCleanlyAndLeavesOneFile(t *testing.T) {
	s := startServer(t)
	client := http.Client{Jar: must(cookiejar.New(nil))}
	must(client.PostForm(s.url+"/signup", url.Values{"username": {"ayse"}, "password": {"correct horse"}})).Body.Close()
	stream := must(client.Get(s.url + "/events"))
	defer stream.Body.Close()

	s.stop(t)
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream was cut rather than ended: %v", err)
	}
	if files := s.files(); files != "tavla.db" {
		t.Errorf("left behind: %s", files)
	}

	s.start(t, strings.TrimPrefix(s.url, "http://"))
	me := must(client.Get(s.url + "/api/me"))
	defer me.Body.Close()
	if me.StatusCode != http.StatusOK {
		t.Errorf("after a restart, /api/me is %s", me.Status)
	}
}
