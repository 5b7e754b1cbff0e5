package account

import (
	"errors"
	"strings"
	"testing"
)

func TestNamesMatchWhateverTheirCase(t *testing.T) {
	owner := map[Key]int{}
	for person, spellings := range [][]string{
		{"Ayse", "ayse", "AYSE", "ayse ", "\u00a0Ayse"},
		{"Ayşe", "AYŞE", "Ays\u0327e"},
		{"IŞIK", "Işık", "ışık", "işik"},
		{"İpek", "ipek", "I\u0307pek", "IPEK"},
	} {
		for _, typed := range spellings {
			_, key, err := NewName(typed)
			if err != nil || key != KeyOf(spellings[0]) {
				t.Errorf("%q has the key %q, %v", typed, key, err)
			}
			owner[key] = person
		}
	}
	if len(owner) != 4 {
		t.Errorf("four people have the keys %v", owner)
	}
}

func TestWhichNamesCanBeTaken(t *testing.T) {
	for typed, want := range map[string]error{
		"a_1":                   nil,
		"Çağrı-Öz":              nil,
		strings.Repeat("ş", 20): nil,
		strings.Repeat("ş", 21): ErrNameForm,
		"":                      ErrNameForm,
		"şş":                    ErrNameForm,
		"ali veli":              ErrNameForm,
		"<b>ali":                ErrNameForm,
		"ali\u200b":             ErrNameForm,
		"ali\xff":               ErrNameForm,
		"Computer":              ErrNameReserved,
		"admin":                 ErrNameReserved,
		"ADMIN_2":               ErrNameReserved,
		"adm1n":                 ErrNameReserved,
		"ΑDΜΙΝ":                 ErrNameReserved,
		"Yönetici":              ErrNameReserved,
		"MODERATÖR":             ErrNameReserved,
		"C0mputer-5":            ErrNameReserved,
		"BiIgisayar":            ErrNameReserved,
		"badminton":             nil,
		"1234":                  nil,
		"BİLGİSAYAR-3":          ErrNameReserved,
	} {
		if _, _, err := NewName(typed); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", typed, err, want)
		}
	}
	if name, _, _ := NewName(" IŞık "); name != "IŞık" {
		t.Errorf("the name shows as %q", name)
	}
}

func TestWhichNamesLookAlike(t *testing.T) {
	for _, pair := range [][2]Name{
		{"Selin", "SeIin"}, {"SELİN", "SeIin"}, {"selin", "Se1in"}, {"Mehmet", "ΜΕΗΜΕΤ"}, {"Mehmet", "Mehrnet"},
		{"Emin", "ΕΜΙΝ"}, {"Okan", "0kan"}, {"Ayşe", "Ayșe"}, {"Işık", "lşık"}, {"Bepa", "Вера"},
	} {
		if !pair[0].LooksLike(pair[1]) || !pair[1].LooksLike(pair[0]) || pair[0].Skeleton() != pair[1].Skeleton() {
			t.Errorf("%v can be told apart", pair)
		}
	}
	for _, pair := range [][2]Name{
		{"Ayse", "Ayşe"}, {"Omer", "Ömer"}, {"Gul", "Gül"}, {"Cagri", "Cağri"}, {"CAN", "ÇAN"},
		{"Ali", "All"}, {"Ilke", "Like"}, {"ali1", "ali2"}, {"ali_can", "alican"},
	} {
		if pair[0].LooksLike(pair[1]) {
			t.Errorf("%v look alike", pair)
		}
	}
}

func TestANicknameCannotPassForTheSite(t *testing.T) {
	for typed, want := range map[string]error{"Admin": ErrNameReserved, "Zarsız Tavla": ErrNameReserved, "Ali 1": nil} {
		if _, _, err := NewNickname(typed); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", typed, err, want)
		}
	}
}

func TestAHashMatchesOnlyItsPassword(t *testing.T) {
	hash, err := Password("şeş beş!").Hash()
	if err != nil || !strings.HasPrefix(string(hash), "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatalf("%q, %v", hash, err)
	}
	for p, want := range map[Password]bool{
		"şeş beş!": true, "s\u0327es\u0327 bes\u0327!": true, "şeş beş! ": false, "": false,
	} {
		if hash.Matches(p) != want {
			t.Errorf("%q: want %v", p, want)
		}
	}
	if again, _ := Password("şeş beş!").Hash(); again == hash || PasswordHash("").Matches("") {
		t.Error("a hash is unsalted, or an empty one matches")
	}
}

func TestAPasswordIsMeasuredInCharacters(t *testing.T) {
	for length, want := range map[int]error{7: ErrPasswordLength, 8: nil, 128: nil, 129: ErrPasswordLength} {
		if _, err := Password(strings.Repeat("ğ", length)).Hash(); !errors.Is(err, want) {
			t.Errorf("%d characters: %v, want %v", length, err, want)
		}
	}
}

func TestARecoveryCodeSurvivesBeingCopiedByHand(t *testing.T) {
	if RecoveryCode(" 7kq2m xob9d-44hta zc8rl\n").Hash() != RecoveryCode("7KQ2M-X0B9D-44HTA-ZC8R1").Hash() {
		t.Error("the copy has another hash")
	}
	if a, b := NewRecoveryCode(), NewRecoveryCode(); !a.WellFormed() || a.Hash() == b.Hash() {
		t.Errorf("%s and %s", a, b)
	}
}
