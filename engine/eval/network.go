package eval

import (
	"bytes"
	_ "embed" // the network that ships
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"zarsiztavla/engine/eval/internal/kernel"
)

// Network is a set of weights. It is safe for concurrent use.
type Network struct {
	rows  [inputCount + 1]kernel.Row
	heads [numbers]kernel.Head
}

// noInput is a row of zeros, and is not in the file.
const noInput = uint16(inputCount)

// A network file is this line, the rows and heads in little-endian order, and
// the CRC-32 of all that.
const magic = "Zarsiz Tavla network 1\n"

var (
	errNotNetwork = errors.New("this is not a network file")
	errDamaged    = errors.New("the network file is damaged or cut short")
)

//go:embed default.net
var defaultFile []byte

// Default is the network that ships in the program.
func Default() *Network { return parseDefault() }

var parseDefault = sync.OnceValue(func() *Network {
	n, err := Parse(defaultFile)
	if err != nil {
		panic(err)
	}
	return n
})

// Parse reads what Bytes writes.
func Parse(file []byte) (*Network, error) {
	if !bytes.HasPrefix(file, []byte(magic)) {
		return nil, errNotNetwork
	}
	n, reader := new(Network), bytes.NewReader(file[len(magic):])
	for i := range inputCount {
		if binary.Read(reader, binary.LittleEndian, n.rows[i][:]) != nil {
			return nil, errDamaged
		}
	}
	if binary.Read(reader, binary.LittleEndian, &n.heads) != nil || reader.Len() != crc32.Size {
		return nil, errDamaged
	}
	if end := len(file) - crc32.Size; binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]) {
		return nil, errDamaged
	}
	return n, nil
}

// Bytes is the network as a file.
func (n *Network) Bytes() []byte {
	// Append fails only for a value with no fixed size.
	file, _ := binary.Append([]byte(magic), binary.LittleEndian, n.rows[:inputCount])
	file, _ = binary.Append(file, binary.LittleEndian, &n.heads)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}
