package app

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"coffret/internal/lang"
)

// WriteFile makes a file whole or not at all: after an error or an interrupt, any older file is untouched.
func WriteFile(ctx context.Context, name string, write func(io.Writer) error) error {
	if name != "" && os.IsPathSeparator(name[len(name)-1]) {
		return FileError(name, syscall.EISDIR)
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		if mode = info.Mode(); !mode.IsRegular() {
			return writeDevice(name, write)
		}
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return FileError(filepath.Dir(name), err)
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".coffret-*")
	if err != nil {
		return FileError(name, err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	buffered := bufio.NewWriter(draft)
	steps := []func() error{
		func() error { return write(buffered) },
		buffered.Flush,
		func() error { return draft.Chmod(mode) },
		draft.Sync,
		draft.Close,
		ctx.Err,
		func() error { return os.Rename(draft.Name(), name) },
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return FileError(name, err)
		}
	}
	return nil
}

// writeDevice writes to a pipe or a device, which a rename would replace.
func writeDevice(name string, write func(io.Writer) error) error {
	device, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return FileError(name, err)
	}
	defer device.Close()
	return FileError(name, write(device))
}

// FileError words the system's error about a file. Any other error comes back as it is.
func FileError(name string, err error) error {
	var errno syscall.Errno
	if !errors.As(err, &errno) {
		return err
	}
	key := "app.file-fault"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		key = "app.file-missing"
	case errors.Is(err, fs.ErrPermission):
		key = "app.file-forbidden"
	case errno == syscall.ENOSPC:
		key = "app.disk-full"
	case errno == syscall.EFBIG:
		key = "app.file-too-large"
	case errno == syscall.EISDIR:
		key = "app.is-folder"
	}
	return lang.M(key, lang.Str("file", name), lang.Str("cause", errno.Error()))
}
