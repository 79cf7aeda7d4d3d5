package main

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker; see the Makefile.
var version string

func (c *cli) addVersion(root *cobra.Command) {
	root.Version = version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		root.Version = cmp.Or(info.Main.Version, "(devel)")
	}
	root.SetVersionTemplate("coffret {{.Version}}\n")
	root.Flags().Bool("version", false, c.Lang.Say("help.flag-version"))
}
