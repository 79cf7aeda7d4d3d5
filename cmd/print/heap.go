package main

import "github.com/spf13/cobra"

// headroom is never touched, so it takes no memory; but the collector counts it, and waits until as much has been used.
var headroom []byte

// drawing marks a command that draws pages. Most of what it allocates lives until the file is written,
// so collecting a small heap again and again would double its time and free little.
func drawing(cmd *cobra.Command) *cobra.Command {
	cmd.PreRun = func(*cobra.Command, []string) { headroom = make([]byte, 40<<20) }
	return cmd
}
