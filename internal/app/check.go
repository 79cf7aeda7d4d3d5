package app

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"coffret/internal/check"
	"coffret/internal/lang"
	"coffret/internal/record"
	"coffret/internal/spec"
)

// Sources are the files of these names; "-" is stdin.
func Sources(names []string, stdin io.Reader) (sources []check.Source) {
	for _, name := range names {
		source := check.Source{Name: name, Open: func() (io.ReadCloser, error) { return os.Open(name) }}
		if name == "-" {
			source = check.Stream(name, stdin)
		}
		sources = append(sources, source)
	}
	return sources
}

// Check judges every game of the sources, and shows the verdicts to visit in file order.
// A file that cannot be opened is counted and goes to Notify, and the others are still judged.
func (a *App) Check(ctx context.Context, sources []check.Source, options check.Options, visit func(*check.Verdict) error) (summary check.Summary, err error) {
	checker, err := check.New(a.Catalog, a.Lang, options)
	if err != nil {
		return summary, err
	}
	err = checker.Check(ctx, sources, func(v *check.Verdict) error {
		if summary.Add(v); v.Err == nil {
			return visit(v)
		}
		a.notify(lang.Cause("", FileError(v.File, v.Err)).Value)
		return nil
	})
	return summary, err
}

// RecordFormats are the formats that Convert writes.
var RecordFormats = []string{"game", "pdn"}

// Convert writes the legal games of the sources in clean, standard form. The others are left out, and go to Notify.
func (a *App) Convert(ctx context.Context, w io.Writer, sources []check.Source, options check.Options, format string) (check.Summary, error) {
	if !slices.Contains(RecordFormats, format) {
		return check.Summary{}, lang.M("check.no-format", lang.Str("name", format), lang.Or("known", RecordFormats))
	}
	options.Trace = true
	before := ""
	return a.Check(ctx, sources, options, func(v *check.Verdict) error {
		if v.Status != check.Legal {
			first := v.Offences[0]
			a.notify(lang.Verbatim(v.Place(first.Turn.Line) + a.Lang.Say("check.left-out", lang.Int("index", v.Index), lang.Str("why", v.Headline(first)))))
			return nil
		}
		text, separator, err := rewrite(v, format)
		if err != nil {
			return spec.Pos{File: strings.TrimSuffix(v.Place(v.Line), ": ")}.Wrap(err)
		}
		_, err = io.WriteString(w, before+text)
		before = separator
		return err
	})
}

// rewrite gives a game's text, and what goes between it and the next.
func rewrite(v *check.Verdict, format string) (text, separator string, err error) {
	if format == "game" {
		return v.Own(), record.Separator, nil
	}
	text, err = v.PDN()
	return text, "\n", err
}

func (a *App) notify(notice lang.Phrase) {
	if a.Notify != nil {
		a.Notify(notice)
	}
}
