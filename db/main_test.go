package db

import (
	"os"
	"testing"

	"zarsiztavla/db/account"
)

func TestMain(m *testing.M) {
	account.HashCost = account.Cost{Kibibytes: 8, Passes: 1, Lanes: 1}
	os.Exit(m.Run())
}
