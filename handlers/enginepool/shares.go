package enginepool

import (
	"math"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"zarsiztavla/db/account"
)

// Client is whom the engine works for. A visitor has only an address.
type Client struct {
	Player  account.ID
	Address netip.Addr
}

// own is the key of the client's own share.
func (c Client) own() Client {
	if c.Player != 0 {
		return Client{Player: c.Player}
	}
	return c
}

// halfLife is the time after which a client's use of the engine counts for half.
const halfLife = 10 * time.Second

// use is the engine time that a client had used, as of some moment.
type use struct {
	had time.Duration
	at  time.Time
}

func (u use) by(now time.Time) time.Duration {
	return time.Duration(float64(u.had) * math.Exp2(-float64(now.Sub(u.at))/float64(halfLife)))
}

// ledger remembers the engine time that recent clients have used.
type ledger struct {
	byClient  *lru.Cache[Client, use]
	byAddress *lru.Cache[netip.Addr, use]
}

// remembered is how many clients or addresses a cache holds. Only a size below 1 is an error.
const remembered = 10_000

func newLedger() (l ledger) {
	l.byClient, _ = lru.New[Client, use](remembered)
	l.byAddress, _ = lru.New[netip.Addr, use](remembered)
	return l
}

// shares keeps a separate ledger for live turns, so that a player's reviews cannot delay them.
type shares struct {
	live, rest ledger
	addresses  *lru.Cache[account.ID, netip.Addr]
}

func newShares() shares {
	addresses, _ := lru.New[account.ID, netip.Addr](remembered)
	return shares{newLedger(), newLedger(), addresses}
}

func (s shares) of(rank Rank) ledger {
	if rank == LiveTurn {
		return s.live
	}
	return s.rest
}

// located fills in a player's address, if it is known.
func (s shares) located(c Client) Client {
	if !c.Address.IsValid() {
		c.Address, _ = s.addresses.Peek(c.Player)
	}
	return c
}

func (l ledger) charge(c Client, took time.Duration, now time.Time) {
	own, _ := l.byClient.Peek(c.own())
	l.byClient.Add(c.own(), use{own.by(now) + took, now})
	if c.Address.IsValid() {
		shared, _ := l.byAddress.Peek(c.Address)
		l.byAddress.Add(c.Address, use{shared.by(now) + took, now})
	}
}

// had returns a client's recent engine time. It adds half of what their address has used, and only half because many
// people can share an address.
func (l ledger) had(c Client, now time.Time) time.Duration {
	own, _ := l.byClient.Peek(c.own())
	shared, _ := l.byAddress.Peek(c.Address)
	return own.by(now) + shared.by(now)/2
}
