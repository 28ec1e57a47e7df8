package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var size, force int
	fmt.Fscan(in, &size, &force)
	cells := make([][]byte, size)
	for row := range cells {
		fmt.Fscan(in, &cells[row])
	}

	for pending := [][2]int{{0, 0}}; len(pending) > 0; {
		row, col := pending[0][0], pending[0][1]
		pending = pending[1:]
		inside := row >= 0 && row < size && col >= 0 && col < size
		if inside && cells[row][col] != '*' && int(cells[row][col]-'0') <= force {
			cells[row][col] = '*'
			pending = append(pending, [][2]int{{row + 1, col}, {row - 1, col}, {row, col + 1}, {row, col - 1}}...)
		}
	}
	for _, row := range cells {
		fmt.Println(string(row))
	}
}
