package dice

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"coffret/internal/lang"
	"coffret/internal/spec"
)

// value is an int, a bool or a []int, as expr passes them. A list is never changed in place.
type value = any

var kindNames = map[reflect.Type]string{
	reflect.TypeFor[int]():   "dice.a-number",
	reflect.TypeFor[bool]():  "dice.a-truth",
	reflect.TypeFor[[]int](): "dice.a-list",
}

// formula is a compiled expression that gives a T.
type formula[T any] struct {
	spec.Pos
	program *vm.Program
	inputs  []*name
}

// of evaluates the formula. If that fails, the run has a fault and the result is zero.
func (f *formula[T]) of(r *run) (result T) {
	if f == nil || !r.spend(1) {
		return result
	}
	if r.env == nil {
		r.env = map[string]value{}
	}
	for _, input := range f.inputs {
		r.env[input.id] = input.get(r)
	}
	got, err := r.machine.Run(f.program, r.env)
	if err == nil {
		err = checkSize(got)
	}
	if err != nil {
		if cause := new(lang.Msg); errors.As(err, cause) {
			err = *cause
		}
		r.broken(f.Wrap(err))
		return result
	}
	return got.(T)
}

func checkSize(v value) error {
	number, _ := v.(int)
	list, _ := v.([]int)
	if max(number, -number) > maxNumber || len(list) > maxList || extreme(list, slices.Max) > maxNumber || extreme(list, slices.Min) < -maxNumber {
		return errTooLarge
	}
	return nil
}

// compile checks a formula that must give a T. It is nil if none is written, or after an error.
func compile[T any](c *compiler, source spec.Word) *formula[T] {
	return compileAs[T](c, source, reflect.TypeFor[T]())
}

// compileAs is compile for a kind that is known only when the description is read. The kind of value allows all three.
func compileAs[T any](c *compiler, source spec.Word, want reflect.Type) *formula[T] {
	if source.Text == "" {
		return nil
	}
	screen := screen{compiler: c, source: source}
	options := []expr.Option{expr.Env(c.samples), expr.DisableAllBuiltins(), expr.Optimize(false), expr.MaxNodes(500), expr.Patch(&screen)}
	for _, f := range slices.Concat(functions, operators) {
		options = append(options, f.option())
	}
	program, err := expr.Compile(source.Text, options...)
	inputs, refusal := screen.inputs()
	if placed := (*file.Error)(nil); refusal == nil && errors.As(err, &placed) {
		refusal = shifted(source, placed.From).Fail("dice.formula", lang.Str("cause", placed.Message))
	}
	if refusal != nil || err != nil {
		c.fail(source.Wrap(cmp.Or(refusal, err)))
		return nil
	}
	got := program.Node().Type()
	switch wanted, fixed := kindNames[want]; {
	case fixed && got != want:
		c.fail(source.Fail("dice.kind", lang.Sub("kind", lang.M(wanted))))
	case kindNames[got] == "":
		c.fail(source.Fail("dice.no-kind"))
	default:
		return &formula[T]{source.Pos, program, inputs}
	}
	return nil
}

// shifted is the place of a character within a word.
func shifted(word spec.Word, offset int) spec.Pos {
	if word.Line > 0 {
		word.Column += offset
	}
	return word.Pos
}

// formulaOf reads a YAML list as the formula that writes it.
func formulaOf(node *spec.Node) spec.Word {
	if node == nil {
		return spec.Word{}
	}
	if node.Kind == spec.Scalar {
		return spec.Word{Pos: node.Pos, Text: node.Text}
	}
	if node.Kind != spec.List {
		return spec.Word{Pos: node.Pos, Text: "nil"}
	}
	items := make([]string, len(node.Items))
	for i, item := range node.Items {
		items[i] = formulaOf(item).Text
	}
	return spec.Word{Pos: node.Pos, Text: "[" + strings.Join(items, ", ") + "]"}
}

// screen visits a formula from its leaves up. It refuses all but whole numbers, truths and lists,
// and turns some operators into calls.
type screen struct {
	*compiler
	source  spec.Word
	named   []*ast.IdentifierNode
	refusal error
}

var plainOperators = []string{"+", "-", "==", "!=", "<", "<=", ">", ">=", "and", "or", "&&", "||", "in"}

func (s *screen) Visit(node *ast.Node) {
	call := func(name string, args ...ast.Node) {
		ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: args})
	}
	switch n := (*node).(type) {
	case *ast.BoolNode, *ast.UnaryNode, *ast.ConditionalNode, *ast.StringNode:
	case *ast.IntegerNode:
		s.refuse(shifted(s.source, n.Location().From).Wrap(checkSize(n.Value)))
	case *ast.IdentifierNode:
		s.named = append(s.named, n)
	case *ast.ArrayNode:
		call("list", n.Nodes...)
	case *ast.BinaryNode:
		if slices.ContainsFunc(operators, func(f function) bool { return f.name == n.Operator }) {
			call(n.Operator, n.Left, n.Right)
		} else if !slices.Contains(plainOperators, n.Operator) {
			s.forbid(n)
		}
	case *ast.MemberNode:
		owner, isName := n.Node.(*ast.IdentifierNode)
		if property, dotted := n.Property.(*ast.StringNode); dotted && isName {
			owner.Value += "." + property.Value
			*node = owner
		} else {
			call("[]", n.Node, n.Property)
		}
	case *ast.CallNode:
		s.checkCall(n)
	default:
		s.forbid(n)
	}
}

func (s *screen) checkCall(n *ast.CallNode) {
	callee, ok := n.Callee.(*ast.IdentifierNode)
	if !ok {
		s.forbid(n)
		return
	}
	s.named = slices.DeleteFunc(s.named, func(other *ast.IdentifierNode) bool { return other == callee })
	if known := functionNames(); !slices.Contains(known, callee.Value) {
		s.refuse(shifted(s.source, callee.Location().From).Unknown("dice.no-function", callee.Value, known))
	}
}

func functionNames() (names []string) {
	for _, f := range functions {
		names = append(names, f.name)
	}
	return names
}

func (s *screen) forbid(n ast.Node) {
	s.refuse(shifted(s.source, n.Location().From).Fail("dice.forbidden", lang.Str("text", n.String())))
}

func (s *screen) refuse(err error) { s.refusal = cmp.Or(s.refusal, err) }

// inputs are the names that the formula reads.
func (s *screen) inputs() (inputs []*name, err error) {
	for _, identifier := range s.named {
		input, ok := s.names[identifier.Value]
		if !ok {
			at := shifted(s.source, identifier.Location().From)
			s.refuse(at.Unknown("dice.no-name", identifier.Value, slices.Sorted(maps.Keys(s.names))))
		} else if !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	return inputs, s.refusal
}
