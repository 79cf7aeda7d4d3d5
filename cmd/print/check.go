package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"coffret/internal/app"
	"coffret/internal/check"
	"coffret/internal/lang"
)

// addRecordFlags adds what can be said of the games in a file, and gives a function that reads it.
func (c *cli) addRecordFlags(cmd *cobra.Command) func() (check.Options, error) {
	var options check.Options
	cmd.Flags().StringVar(&options.Game, "game", "", c.Lang.Say("check.flag-game"))
	cmd.Flags().StringVar(&options.Position, "position", "", c.Lang.Say("check.flag-position"))
	flags := c.addChoiceFlags(cmd)
	return func() (_ check.Options, err error) {
		options.Choice, err = flags.choice()
		return options, err
	}
}

func (c *cli) checkCommand() *cobra.Command {
	var asJSON, all bool
	var recordFlags func() (check.Options, error)
	var reportFlags *reportFlags
	cmd := c.command("check", 1, -1, func(cmd *cobra.Command, files []string) error {
		options, err := recordFlags()
		if err != nil {
			return err
		}
		out := bufio.NewWriter(c.stdout)
		write := check.Prose(out, all)
		options.Ahead = func(v *check.Verdict) {
			if all || v.Status != check.Legal {
				v.Explain()
			}
		}
		if asJSON {
			write, options.Ahead = check.JSON(out), func(v *check.Verdict) { v.JSON() }
		}
		summary, err := c.checkAndReport(cmd.Context(), files, options, write, reportFlags)
		if err == nil && !asJSON {
			fmt.Fprintln(out, summary.In(c.Lang))
		}
		return cmp.Or(app.FileError("-", cmp.Or(err, out.Flush())), statusOf(summary))
	})
	recordFlags = c.addRecordFlags(cmd)
	reportFlags = c.addReportFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, c.Lang.Say("check.flag-json"))
	cmd.Flags().BoolVar(&all, "all", false, c.Lang.Say("check.flag-all"))
	return cmd
}

func statusOf(summary check.Summary) error {
	switch {
	case summary.Trouble():
		return exitStatus(exitTrouble)
	case summary.Illegal > 0:
		return exitStatus(exitIllegal)
	}
	return nil
}

func (c *cli) convertCommand() *cobra.Command {
	var format, output string
	var recordFlags func() (check.Options, error)
	cmd := c.command("convert", 1, -1, func(cmd *cobra.Command, files []string) error {
		options, err := recordFlags()
		if err != nil {
			return err
		}
		var summary check.Summary
		convert := func(w io.Writer) (err error) {
			summary, err = c.Convert(cmd.Context(), w, app.Sources(files, c.stdin), options, strings.ToLower(format))
			return cmp.Or(err, statusOf(summary))
		}
		if output == "" || output == "-" {
			out := bufio.NewWriter(c.stdout)
			err := convert(out)
			return app.FileError("-", cmp.Or(out.Flush(), err))
		}
		// The output may be the very file that is read, so it is written only if no game is lost.
		if err = app.WriteFile(cmd.Context(), output, convert); err == nil {
			c.say("check.wrote", lang.Str("file", output), lang.Int("n", summary.Legal))
		} else if statusOf(summary) != nil {
			c.Notify(lang.M("check.not-written", lang.Str("file", output)))
		}
		return err
	})
	recordFlags = c.addRecordFlags(cmd)
	cmd.Flags().StringVar(&format, "to", app.RecordFormats[0], c.Lang.Say("check.flag-to", lang.Or("known", app.RecordFormats)))
	cmd.Flags().StringVarP(&output, "output", "o", "", c.Lang.Say("check.flag-output"))
	return cmd
}
