package eval

import (
	"bytes"
	_ "embed" // the network that ships
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Network is a set of weights. It is safe for concurrent use.
type Network struct {
	rows     [inputCount + 1]kernel.Row
	heads    [numbers]kernel.Head
	counting counting
	// odds is zero in a network that was trained on even games alone.
	odds [oddsInputs]kernel.Row
	// timed holds the settings for each clock. It is nil in a network that was not trained under Tournament rules.
	timed *[len(countMarks) + 1][len(limitMarks) + 1]settings
}

// counting holds the weights that only Tournament rules use. They are zero in a network for Classic games.
type counting struct {
	Clock [clockInputs]kernel.Row
	Mars  [numbers][2]marsOutput
}

// noInput is a row of zeros, and is not in the file.
const noInput = uint16(inputCount)

// format is the version of a network file. A file is the format's first line, its parts in little-endian order, and
// the CRC-32 of all that. Each format has one part more than the one before.
type format int

const (
	boardFormat format = iota + 1
	countingFormat
	oddsFormat
)

func (f format) firstLine() []byte { return fmt.Appendf(nil, "Zarsiz Tavla network %d\n", f) }

var (
	errNotNetwork = errors.New("this is not a network file")
	errDamaged    = errors.New("the network file is damaged or cut short")
)

//go:embed default.net
var defaultFile []byte

//go:embed tournament.net
var tournamentFile []byte

//go:embed classic-odds.net
var classicOddsFile []byte

var (
	classic     = parseOnce(defaultFile)
	classicOdds = parseOnce(classicOddsFile)
	tournament  = parseOnce(tournamentFile)
)

// For is the network that ships in the program for a ruleset and a position's odds.
func For(rules engine.Ruleset, p engine.Position) *Network {
	switch {
	case rules == engine.Tournament:
		return tournament()
	case p == p.Even():
		return classic()
	default:
		return classicOdds()
	}
}

func parseOnce(file []byte) func() *Network {
	return sync.OnceValue(func() *Network {
		n, err := Parse(file)
		if err != nil {
			panic(err)
		}
		return n
	})
}

// Parse reads what Bytes writes.
func Parse(file []byte) (*Network, error) {
	f := oddsFormat
	for ; !bytes.HasPrefix(file, f.firstLine()); f-- {
		if f == boardFormat {
			return nil, errNotNetwork
		}
	}
	n, reader := new(Network), bytes.NewReader(file[len(f.firstLine()):])
	for i := range inputCount {
		if binary.Read(reader, binary.LittleEndian, n.rows[i][:]) != nil {
			return nil, errDamaged
		}
	}
	if binary.Read(reader, binary.LittleEndian, &n.heads) != nil {
		return nil, errDamaged
	}
	if f >= countingFormat && binary.Read(reader, binary.LittleEndian, &n.counting) != nil {
		return nil, errDamaged
	}
	if f >= oddsFormat && binary.Read(reader, binary.LittleEndian, &n.odds) != nil {
		return nil, errDamaged
	}
	if reader.Len() != crc32.Size {
		return nil, errDamaged
	}
	if end := len(file) - crc32.Size; binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]) {
		return nil, errDamaged
	}
	n.addUpClocks()
	return n, nil
}

// Bytes is the network as a file, in the first format that holds all its weights.
func (n *Network) Bytes() []byte {
	f := boardFormat
	if n.odds != [oddsInputs]kernel.Row{} {
		f = oddsFormat
	} else if n.timed != nil {
		f = countingFormat
	}
	// Append fails only for a value with no fixed size.
	file, _ := binary.Append(f.firstLine(), binary.LittleEndian, n.rows[:inputCount])
	file, _ = binary.Append(file, binary.LittleEndian, &n.heads)
	if f >= countingFormat {
		file, _ = binary.Append(file, binary.LittleEndian, &n.counting)
	}
	if f >= oddsFormat {
		file, _ = binary.Append(file, binary.LittleEndian, &n.odds)
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Fingerprint names the networks that ship in the program, by their checksums.
func Fingerprint() string {
	checksum := func(file []byte) []byte { return file[len(file)-crc32.Size:] }
	return fmt.Sprintf("%x%x%x", checksum(defaultFile), checksum(tournamentFile), checksum(classicOddsFile))
}
