package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func keysOf(t *testing.T, l Language) (keys []Key) {
	t.Helper()
	files, err := fs.Glob(catalogues, string(l)+"/*.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		var sections map[string]map[string]toml.Primitive
		if _, err := toml.DecodeFS(catalogues, file, &sections); err != nil {
			t.Fatal(err)
		}
		for section, messages := range sections {
			for name := range messages {
				key := Key(section + "." + name)
				if slices.Contains(keys, key) {
					t.Errorf("%s has %s, and so has another file", file, key)
				}
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

// usedKeys finds the string literals in the source that look like keys, and the codes of expected errors.
func usedKeys(t *testing.T) []Key {
	t.Helper()
	literal := regexp.MustCompile(`"([a-z]+\.[a-z_0-9]+)"`)
	fileName := regexp.MustCompile(`\.(css|js|svg|png|db|txt|bin|toml)$`)
	code := regexp.MustCompile(`problem\.New\(problem\.\w+, "(\w+)"`)
	used := map[Key]bool{}
	for _, root := range []string{"../../views", "../../handlers", "../../db", "../../engine"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, found := range code.FindAllSubmatch(source, -1) {
				used["error."+Key(found[1])] = true
			}
			if root == "../../db" || root == "../../engine" {
				return err
			}
			for _, found := range literal.FindAllSubmatch(source, -1) {
				if !fileName.Match(found[1]) {
					used[Key(found[1])] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return slices.Sorted(maps.Keys(used))
}

func TestEachLanguageHasExactlyTheMessagesInUse(t *testing.T) {
	used := usedKeys(t)
	for _, l := range languages {
		known := keysOf(t, l)
		for _, key := range used {
			if !slices.Contains(known, key) {
				t.Errorf("%s has no translation of %s", l, key)
			}
		}
		for _, key := range known {
			if !slices.Contains(used, key) {
				t.Errorf("%s has %s, which nothing uses", l, key)
			}
		}
	}
}

func TestTranslationsMentionTheSameThingsAndGlueNoSuffix(t *testing.T) {
	args := Args{Name: "⟨name⟩", Detail: "⟨detail⟩", Count: 4711}
	glued := regexp.MustCompile(`⟩['’]?\pL`)
	for _, key := range keysOf(t, English) {
		english, turkish := English.Say(key, args), Turkish.Say(key, args)
		for _, mark := range []string{args.Name, args.Detail, "4711"} {
			if strings.Contains(english, mark) != strings.Contains(turkish, mark) {
				t.Errorf("%s: only one of %q and %q has %s", key, english, turkish, mark)
			}
		}
		if english == string(key) || turkish == string(key) || glued.MatchString(turkish) {
			t.Errorf("%s reads %q and %q", key, english, turkish)
		}
	}
}

func TestOnlyEnglishHasASingular(t *testing.T) {
	got := []string{
		English.Say("game.turns", Args{Count: 1}),
		English.Say("game.turns", Args{Count: 2}),
		Turkish.Say("game.turns", Args{Count: 1}),
	}
	if want := []string{"1 turn", "2 turns", "1 tur"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTurkishHasOneWordForEachThing(t *testing.T) {
	preferred := map[string]string{
		`kayıt ol|kaydol|hesap aç|hesap oluştur`: "üye ol",
		`ayak|ayağ`:                      "tur",
		`günlük`:                         "yazışmalı",
		`koşullu`:                        "hazır cevap",
		`yanıt`:                          "cevap",
		`kazanma (olasılı|ihtimal|oran)`: "kazanma şansı",
		`saatsiz`:                        "süresiz",
		`parola`:                         "şifre",
		`lobi`:                           "oyun arayanlar",
		`pip[ie]`:                        "pip sayısı",
	}
	keys := keysOf(t, Turkish)
	for words, instead := range preferred {
		banished := regexp.MustCompile(`(?i)(^|\PL)(` + words + `)`)
		for _, key := range keys {
			if said := Turkish.Say(key, Args{}); banished.MatchString(said) {
				t.Errorf("%s reads %q: say %q", key, said, instead)
			}
		}
	}
}
