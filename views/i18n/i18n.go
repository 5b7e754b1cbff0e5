// Package i18n holds every sentence of the site in Turkish and in English.
package i18n

import (
	"embed"
	"log/slog"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	lru "github.com/hashicorp/golang-lru/v2"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// catalogues has a folder for each language, and in it a file for each subject.
//
//go:embed */*.toml
var catalogues embed.FS

// Language is one of the site's languages, as its BCP 47 code.
type Language string

// The site's languages.
const (
	English Language = "en"
	Turkish Language = "tr"
)

// Key names a message in the catalogues. It is always written as a literal, so
// that a test can find it.
type Key string

// Args is what a message may mention.
type Args struct {
	Name string
	// Count also chooses the plural form.
	Count int
	// Detail reads the same in any language: a number, a step, a date.
	Detail string
}

var (
	languages = []Language{English, Turkish}
	matcher   = language.NewMatcher([]language.Tag{English.tag(), Turkish.tag()})
)

func (l Language) tag() language.Tag { return language.Make(string(l)) }

var localizers = sync.OnceValue(func() map[Language]*goi18n.Localizer {
	bundle := goi18n.NewBundle(English.tag())
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	all := map[Language]*goi18n.Localizer{}
	for _, l := range languages {
		if err := l.load(bundle); err != nil {
			panic(err) // the catalogues are embedded, and tests load them
		}
		all[l] = goi18n.NewLocalizer(bundle, string(l))
	}
	return all
})

func (l Language) load(bundle *goi18n.Bundle) error {
	files, err := catalogues.ReadDir(string(l))
	if err != nil {
		return err
	}
	for _, file := range files {
		text, err := catalogues.ReadFile(string(l) + "/" + file.Name())
		if err != nil {
			return err
		}
		// The library takes the language and the format from the name that it is given.
		if _, err := bundle.ParseMessageFileBytes(text, string(l)+".toml"); err != nil {
			return err
		}
	}
	return nil
}

// longestKept bounds the memory of said, which a sentence that quotes a form could fill.
const longestKept = 400

// said keeps the latest sentences that mention something.
var said, _ = lru.New[saying, string](4096) // only a size below 1 is an error

type saying struct {
	Language
	Key
	Args
}

// Say is a message in this language, as plain text.
func (l Language) Say(key Key, args Args) string {
	if args == (Args{}) {
		return l.sayPlain(key)
	}
	text, known := said.Get(saying{l, key, args})
	if !known {
		text = l.translate(key, args)
		if len(args.Name)+len(args.Detail) <= longestKept {
			said.Add(saying{l, key, args}, text)
		}
	}
	return text
}

// plain keeps the sentences that mention nothing, which are most of a page's eighty. It is bounded by the catalogues.
var plain = struct {
	sync.RWMutex
	texts map[plainSaying]string
}{texts: map[plainSaying]string{}}

type plainSaying struct {
	Language
	Key
}

func (l Language) sayPlain(key Key) string {
	plain.RLock()
	text, known := plain.texts[plainSaying{l, key}]
	plain.RUnlock()
	if !known {
		text = l.translate(key, Args{})
		plain.Lock()
		plain.texts[plainSaying{l, key}] = text
		plain.Unlock()
	}
	return text
}

func (l Language) translate(key Key, args Args) string {
	// A message with no plural forms gives its one text along with an error.
	text, err := localizers()[l].Localize(&goi18n.LocalizeConfig{
		MessageID: string(key), TemplateData: args, PluralCount: args.Count,
	})
	if text == "" {
		slog.Error("no translation", "language", l, "key", key, "error", err)
		return string(key)
	}
	return text
}

var turkishNotation = strings.NewReplacer("pass", "gele", "off", "çık")

// Notation puts the words of a turn into this language. The engine reads both.
func (l Language) Notation(turn string) string {
	if l == Turkish {
		return turkishNotation.Replace(turn)
	}
	return turn
}
