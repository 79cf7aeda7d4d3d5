package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"coffret/internal/games/check"
)

const megabyte = 1 << 20

// headroom is never touched, so it takes no memory; but the collector counts it, and so starts later.
var headroom []byte //nolint:unused // Only its size matters.

func putOffCollecting() { headroom = make([]byte, 20*megabyte) }

// drawing marks a command that draws pages. Left to itself, the collector would double the time of a kit by running
// again and again on a small heap. A soft limit keeps the waste of long jobs in check.
// A user's own settings stand.
func drawing(cmd *cobra.Command) *cobra.Command {
	cmd.PreRun = func(*cobra.Command, []string) {
		if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
			return
		}
		debug.SetGCPercent(-1)                                               // Or the headroom itself would start a collection.
		debug.SetMemoryLimit(int64(128+32*runtime.GOMAXPROCS(0)) * megabyte) // Each core makes kits of its own.
		putOffCollecting()
		useLargePages(40 * megabyte)
		debug.SetGCPercent(200)
	}
	return cmd
}

// keepSmall holds the referee to the same memory on any machine, and gives a function that undoes this. Every thread
// has its own stock of memory, and threads that have no core keep the collector from finishing. A user's own settings stand.
func keepSmall() (undo func()) {
	threads := runtime.GOMAXPROCS(min(runtime.GOMAXPROCS(0), runtime.NumCPU(), check.MaxWorkers))
	limit := debug.SetMemoryLimit(-1)
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(56 * megabyte)
	}
	growth := debug.SetGCPercent(200) // Below the limit, collecting less often saves time.
	if os.Getenv("GOGC") != "" {
		debug.SetGCPercent(growth)
	}
	return func() {
		runtime.GOMAXPROCS(threads)
		debug.SetGCPercent(growth)
		debug.SetMemoryLimit(limit)
	}
}
