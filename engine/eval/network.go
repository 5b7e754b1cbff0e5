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

// A network file is a first line, the rows and heads in little-endian order, and the CRC-32 of
// all that. In the second format, the weights for Tournament rules follow the heads, and in the third
// those for the odds follow them.
const (
	magic         = "Zarsiz Tavla network 1\n"
	countingMagic = "Zarsiz Tavla network 2\n"
	oddsMagic     = "Zarsiz Tavla network 3\n"
)

var (
	errNotNetwork = errors.New("this is not a network file")
	errDamaged    = errors.New("the network file is damaged or cut short")
)

//go:embed default.net
var defaultFile []byte

//go:embed tournament.net
var tournamentFile []byte

// For is the network that ships in the program for a ruleset.
func For(rules engine.Ruleset) *Network { return shipped[rules]() }

var shipped = [...]func() *Network{engine.Classic: parseOnce(defaultFile), engine.Tournament: parseOnce(tournamentFile)}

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
	hasOdds := bytes.HasPrefix(file, []byte(oddsMagic))
	counts := hasOdds || bytes.HasPrefix(file, []byte(countingMagic))
	if !counts && !bytes.HasPrefix(file, []byte(magic)) {
		return nil, errNotNetwork
	}
	n, reader := new(Network), bytes.NewReader(file[len(magic):])
	for i := range inputCount {
		if binary.Read(reader, binary.LittleEndian, n.rows[i][:]) != nil {
			return nil, errDamaged
		}
	}
	if binary.Read(reader, binary.LittleEndian, &n.heads) != nil {
		return nil, errDamaged
	}
	if counts && binary.Read(reader, binary.LittleEndian, &n.counting) != nil {
		return nil, errDamaged
	}
	if hasOdds && binary.Read(reader, binary.LittleEndian, &n.odds) != nil {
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

// Bytes is the network as a file.
func (n *Network) Bytes() []byte {
	// Append fails only for a value with no fixed size.
	file, _ := binary.Append([]byte(oddsMagic), binary.LittleEndian, n.rows[:inputCount])
	file, _ = binary.Append(file, binary.LittleEndian, &n.heads)
	file, _ = binary.Append(file, binary.LittleEndian, &n.counting)
	file, _ = binary.Append(file, binary.LittleEndian, &n.odds)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Fingerprint names the networks that ship in the program, by their checksums.
func Fingerprint() string {
	return fmt.Sprintf("%x%x", defaultFile[len(defaultFile)-crc32.Size:], tournamentFile[len(tournamentFile)-crc32.Size:])
}
