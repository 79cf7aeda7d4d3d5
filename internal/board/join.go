package board

// joinGrid draws the lines that a grid asks for, through the centres of its cells.
func (b *Board) joinGrid() error {
	g := b.Layout.Grid
	if g == nil || g.Join == "none" {
		return nil
	}
	var nodes []node
	cells := map[node]int{}
	for i, cell := range b.Cells {
		at := node{cell.Column, cell.Row}
		nodes, cells[at] = append(nodes, at), i
	}
	if g.Join != "diagonal" {
		b.addStraightLines(nodes, cells, node{1, 0}, node{0, 1})
	}
	if g.Join != "straight" {
		b.addStraightLines(nodes, cells, node{1, 1}, node{1, -1})
	}
	return nil
}
