package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coffret/internal/app"
	"coffret/internal/check"
	"coffret/internal/lang"
)

// conversion is one run of convert.
type conversion struct {
	*cli
	format  string
	options check.Options
	summary check.Summary // Of the last files written.
}

func (c *cli) convertCommand() *cobra.Command {
	var output outputFlag
	var recordFlags func() (check.Options, error)
	job := conversion{cli: c}
	cmd := c.command("convert", 1, -1, func(cmd *cobra.Command, files []string) (err error) {
		if job.options, err = recordFlags(); err != nil {
			return err
		}
		job.format = strings.ToLower(job.format)
		switch {
		case output.path == "" || output.path == "-":
			out := bufio.NewWriter(c.stdout)
			err := job.write(cmd.Context(), out, files)
			return cmp.Or(out.Flush(), err)
		case output.isFolder(len(files) > 1 && filepath.Ext(output.path) == ""):
			return job.intoFolder(cmd.Context(), output.path, files)
		}
		return job.intoFile(cmd.Context(), output.path, files)
	})
	recordFlags = c.addRecordFlags(cmd)
	cmd.Flags().StringVar(&job.format, "to", app.RecordFormats[0], c.Lang.Say("check.flag-to", lang.Or("known", app.RecordFormats)))
	cmd.Flags().StringVarP(&output.path, "output", "o", "", c.Lang.Say("check.flag-output"))
	return cmd
}

func (c *conversion) write(ctx context.Context, w io.Writer, files []string) (err error) {
	c.summary, err = c.Convert(ctx, w, app.Sources(files, c.stdin), c.options, c.format)
	return cmp.Or(err, statusOf(c.summary))
}

// intoFile writes only if no game is lost, because the output may be the very file that is read.
func (c *conversion) intoFile(ctx context.Context, output string, files []string) error {
	c.summary = check.Summary{}
	err := app.WriteFile(ctx, output, func(w io.Writer) error { return c.write(ctx, w, files) })
	if err == nil {
		c.sayAbout(output, "check.wrote", lang.Int("n", c.summary.Legal))
	} else if statusOf(c.summary) != nil {
		c.Notify(lang.M("check.not-written", lang.Str("file", output)))
	}
	return err
}

// intoFolder gives each file its own, under the same name with the format's ending.
func (c *conversion) intoFolder(ctx context.Context, folder string, files []string) error {
	var outputs []string
	for _, file := range files {
		output := filepath.Join(folder, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))+"."+c.format)
		if same := slices.Index(outputs, output); same >= 0 {
			return lang.M("check.same-output", lang.Str("first", files[same]), lang.Str("second", file), lang.Str("file", output))
		}
		outputs = append(outputs, output)
	}
	var worst exitStatus
	for i, output := range outputs {
		err := c.intoFile(ctx, output, files[i:i+1])
		if status, ok := errors.AsType[exitStatus](err); ok {
			worst = max(worst, status)
		} else if err != nil {
			return err
		}
	}
	if worst != 0 {
		return worst
	}
	return nil
}
