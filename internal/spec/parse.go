package spec

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"coffret/internal/input"
	"coffret/internal/lang"
)

// The limits of one YAML file.
const (
	MaxBytes = 1 << 20
	MaxDepth = 64
	MaxNodes = 200_000 // Counted with aliases written out.
)

// Load parses a file of fsys. A missing file gives an error that is fs.ErrNotExist.
func Load(fsys fs.FS, name string) (*Node, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Parse(name, file)
}

// Parse reads one YAML document. The name is used in errors.
func Parse(name string, r io.Reader) (*Node, error) {
	top := Pos{name, 1, 1}
	data, err := io.ReadAll(io.LimitReader(input.Decode(r), MaxBytes+1))
	if err != nil {
		return nil, top.Wrap(err)
	}
	if len(data) > MaxBytes {
		return nil, top.Fail("spec.too-large")
	}
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return &Node{Pos: top, Kind: Mapping}, nil
	} else if err != nil {
		return nil, syntaxError(name, data, err)
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, Pos{name, max(second.Line, 1), 1}.Fail("spec.documents")
	}
	return (&converter{file: name}).convert(document.Content[0], 0)
}

var yamlFault = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// syntaxError points at the start of the line's text, since yaml.v3 gives no column.
func syntaxError(name string, data []byte, err error) error {
	pos, cause := Pos{name, 1, 1}, err.Error()
	if match := yamlFault.FindStringSubmatch(cause); match != nil {
		line, _ := strconv.Atoi(match[1])
		pos.Line, cause = max(line, 1), cause[len(match[0]):]
	}
	if lines := bytes.Split(data, []byte("\n")); pos.Line <= len(lines) {
		line := lines[pos.Line-1]
		pos.Column += len(line) - len(bytes.TrimLeft(line, " "))
	}
	return pos.Fail("spec.syntax", lang.Str("cause", cause))
}

type converter struct {
	file  string
	nodes int
}

func (c *converter) convert(source *yaml.Node, depth int) (*Node, error) {
	node := &Node{Pos: Pos{c.file, source.Line, source.Column}}
	if c.nodes++; c.nodes > MaxNodes {
		return nil, node.Fail("spec.too-many", lang.Int("limit", MaxNodes))
	}
	if depth > MaxDepth {
		return nil, node.Fail("spec.too-deep", lang.Int("limit", MaxDepth))
	}
	switch source.Kind {
	case yaml.AliasNode:
		return c.convert(source.Alias, depth+1)
	case yaml.MappingNode:
		node.Kind = Mapping
		return node, c.entries(node, source.Content, depth)
	case yaml.SequenceNode:
		node.Kind = List
		for _, content := range source.Content {
			item, err := c.convert(content, depth+1)
			if err != nil {
				return nil, err
			}
			node.Items = append(node.Items, item)
		}
	default:
		if source.Tag != "!!null" {
			node.Kind, node.Text = Scalar, source.Value
		}
	}
	return node, nil
}

func (c *converter) entries(node *Node, content []*yaml.Node, depth int) error {
	seen := make(map[string]int, len(content)/2)
	for i := 0; i+1 < len(content); i += 2 {
		key := content[i]
		pos := Pos{c.file, key.Line, key.Column}
		if key.Kind != yaml.ScalarNode || key.Tag == "!!merge" {
			return pos.Fail("spec.odd-key")
		}
		folded := strings.ToLower(key.Value)
		if line, twice := seen[folded]; twice {
			return pos.Fail("spec.twice", lang.Str("name", key.Value), lang.Int("line", line))
		}
		seen[folded] = key.Line
		value, err := c.convert(content[i+1], depth+1)
		if err != nil {
			return err
		}
		node.Entries = append(node.Entries, Entry[*Node]{pos, key.Value, value})
	}
	return nil
}
