package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"zarsiztavla/engine/eval"
)

// maxNetworkBytes is far more than a network takes.
const maxNetworkBytes = 16 << 20

func readNetwork(path string) (*eval.Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxNetworkBytes))
	if err != nil {
		return nil, err
	}
	network, err := eval.Parse(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}

// writeNetwork replaces the old file only once the new one has been written in full.
func writeNetwork(path string, network *eval.Network) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	if _, err := file.Write(network.Bytes()); err != nil {
		return errors.Join(err, file.Close())
	}
	if err := file.Sync(); err != nil {
		return errors.Join(err, file.Close())
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
