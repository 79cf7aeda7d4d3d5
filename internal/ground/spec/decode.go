package spec

import (
	"encoding"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"coffret/internal/ground/input"
	"coffret/internal/ground/lang"
)

// Decode reads a node as a T, and reports every fault in it. See Field for the tags.
//
// T is made of structs, pointers (nil when absent), slices (a lone value is a list of one), arrays, Map, Word, *Node,
// strings, numbers, booleans, and types with UnmarshalText.
func Decode[T any](node *Node) (T, error) {
	var value T
	var d decoder
	if node == nil {
		node = &Node{Kind: Mapping}
	}
	d.decode(node, reflect.ValueOf(&value).Elem(), Field{})
	return value, joinFew(d.faults)
}

type decoder struct{ faults []error }

func (d *decoder) fail(err error) {
	if err != nil {
		d.faults = append(d.faults, err)
	}
}

func (d *decoder) expect(node *Node, kind Kind) bool {
	switch {
	case kind == Scalar && node.isSentence():
		d.fail(node.Fail("spec.sentence-as-key", lang.Str("name", node.Entries[0].Key)))
	case node.Kind != kind:
		keys := [...]string{Scalar: "spec.want-value", List: "spec.want-list", Mapping: "spec.want-keys"}
		d.fail(node.Fail(keys[kind]))
	}
	return node.Kind == kind
}

func (d *decoder) decode(node *Node, v reflect.Value, field Field) {
	switch target := v.Addr().Interface().(type) {
	case **Node:
		*target = node
		return
	case *Word:
		target.Pos = node.Pos
		d.decode(node, reflect.ValueOf(&target.Text).Elem(), field)
		return
	case encoding.TextUnmarshaler:
		if d.expect(node, Scalar) {
			d.fail(node.Wrap(target.UnmarshalText([]byte(node.Text))))
		}
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(node, v.Elem(), field)
	case reflect.Struct:
		d.structure(node, v)
	case reflect.Slice, reflect.Array:
		if _, ok := v.Addr().Interface().(anyMap); ok {
			d.mapping(node, v, field)
		} else {
			d.list(node, v, field)
		}
	default:
		if d.expect(node, Scalar) {
			d.fail(scalar(node, v, field))
		}
	}
}

func (d *decoder) structure(node *Node, v reflect.Value) {
	fields := Fields(v.Type())
	if short := slices.IndexFunc(fields, func(f Field) bool { return f.Short }); short >= 0 && node.Kind != Mapping {
		node = &Node{Pos: node.Pos, Kind: Mapping, Entries: Map[*Node]{{node.Pos, fields[short].Name, node}}}
	}
	if !d.expect(node, Mapping) {
		return
	}
	if placed, ok := v.Addr().Interface().(interface{ place(Pos) }); ok {
		placed.place(node.Pos)
	}
	var missing []string
	for _, field := range fields {
		value, target := node.Get(field.Name), v.FieldByIndex(field.index)
		switch {
		case value != nil && value.Kind != Null:
			d.decode(value, target, field)
		case field.Required:
			missing = append(missing, field.Name)
		case field.Default != "":
			d.decode(&Node{Pos: node.Pos, Kind: Scalar, Text: field.Default}, target, field)
		case target.Kind() == reflect.Struct && len(Fields(field.Type)) > 0:
			// An absent group of keys still has its defaults, and nothing in it is required.
			new(decoder).structure(&Node{Pos: node.Pos, Kind: Mapping}, target)
		}
	}
	for _, entry := range node.Entries {
		key := strings.ToLower(entry.Key)
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == key }) {
			names := make([]string, len(fields))
			for i, field := range fields {
				names[i] = field.Name
			}
			d.fail(entry.Unknown("spec.unknown-key", entry.Key, names))
			missing = slices.DeleteFunc(missing, func(name string) bool { return name == input.Nearest(entry.Key, names) })
		}
	}
	for _, name := range missing {
		d.fail(node.Fail("spec.missing", lang.Str("name", name)))
	}
}

func (d *decoder) mapping(node *Node, v reflect.Value, field Field) {
	if !d.expect(node, Mapping) {
		return
	}
	raw := v.Type() == reflect.TypeFor[Map[*Node]]()
	for i, entry := range node.Entries {
		if entry.Value.Kind == Null && !raw {
			continue
		}
		v.Grow(len(node.Entries) - i)
		v.SetLen(v.Len() + 1)
		value := v.Index(v.Len()-1).Addr().Interface().(anyEntry).begin(entry.Pos, entry.Key)
		d.decode(entry.Value, reflect.ValueOf(value).Elem(), field)
	}
}

func (d *decoder) list(node *Node, v reflect.Value, field Field) {
	items := node.Items
	if node.Kind != List {
		items = []*Node{node}
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	} else if v.Len() != len(items) {
		d.fail(node.Fail("spec.want-items", lang.Int("count", v.Len())))
		return
	}
	for i, item := range items {
		d.decode(item, v.Index(i), field)
	}
}

func scalar(node *Node, v reflect.Value, field Field) error {
	written := lang.Str("value", node.Text)
	switch {
	case v.Kind() == reflect.String && field.Enum == nil:
		v.SetString(node.Text)
	case v.Kind() == reflect.String:
		word := strings.ToLower(node.Text)
		if !slices.Contains(field.Enum, word) {
			return node.Unknown("spec.unknown-value", node.Text, field.Enum)
		}
		v.SetString(word)
	case v.Kind() == reflect.Bool:
		answer := slices.Index([]string{"false", "true", "no", "yes"}, strings.ToLower(node.Text))
		if answer < 0 {
			return node.Fail("spec.want-boolean", written)
		}
		v.SetBool(answer%2 == 1)
	case v.CanInt():
		number, err := strconv.ParseInt(node.Text, 10, min(32, v.Type().Bits()))
		if err != nil {
			return node.Fail("spec.want-integer", written)
		}
		v.SetInt(number)
		return inRange(node, float64(number), field)
	default:
		number, err := strconv.ParseFloat(node.Text, 64)
		if err != nil || !v.CanFloat() || math.IsNaN(number) || math.Abs(number) > math.MaxInt32 {
			return node.Fail("spec.want-number", written)
		}
		v.SetFloat(number)
		return inRange(node, number, field)
	}
	return nil
}

func inRange(node *Node, number float64, field Field) error {
	limit := func(bound float64) lang.Arg { return lang.Str("limit", strconv.FormatFloat(bound, 'f', -1, 64)) }
	switch {
	case field.Min != nil && number < *field.Min:
		return node.Fail("spec.too-low", lang.Str("value", node.Text), limit(*field.Min))
	case field.Max != nil && number > *field.Max:
		return node.Fail("spec.too-high", lang.Str("value", node.Text), limit(*field.Max))
	}
	return nil
}
