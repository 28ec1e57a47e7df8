const [header, ...lines] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const force = Number(header.split(" ")[1]);
const cells = lines.map((line) => [...line]);

const pending = [[0, 0]];
while (pending.length > 0) {
  const [row, col] = pending.pop();
  if (Number(cells[row]?.[col]) <= force) {
    cells[row][col] = "*";
    pending.push([row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]);
  }
}
console.log(cells.map((row) => row.join("")).join("\n"));
