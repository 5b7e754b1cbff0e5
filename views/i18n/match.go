package i18n

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"
)

// Match is the site's language for the first preference that names one. Each is
// a language code or an Accept-Language header. The default is English.
func Match(preferences ...string) Language {
	for _, preference := range preferences {
		switch l := Language(preference); l {
		case English, Turkish:
			return l
		case "", "auto":
			continue
		}
		if l := matchHeader(preference); l != "" {
			return l
		}
	}
	return English
}

// Browsers send few different headers, and short ones. So many are remembered, up to that length.
const rememberedHeaders, longestRemembered = 1024, 200

var matchedHeaders, _ = lru.New[string, Language](rememberedHeaders) // Only a size below 1 is an error.

// matchHeader is empty if an Accept-Language header names none of the site's languages.
func matchHeader(header string) (matched Language) {
	if l, known := matchedHeaders.Get(header); known {
		return l
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // none if malformed
	if _, i, confidence := matcher.Match(tags...); confidence >= language.High {
		matched = languages[i]
	}
	if len(header) <= longestRemembered {
		matchedHeaders.Add(header, matched)
	}
	return matched
}
