use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace().skip(1);
    let force = words.next().unwrap().as_bytes()[0];
    let mut cells: Vec<Vec<u8>> = words.map(|row| row.into()).collect();

    let mut pending = vec![(0usize, 0usize)];
    while let Some((row, col)) = pending.pop() {
        if row.max(col) < cells.len() && (b'0'..=force).contains(&cells[row][col]) {
            cells[row][col] = b'*';
            let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            pending.extend([(row + 1, col), (above, col), (row, col + 1), (row, left)]);
        }
    }
    for row in cells {
        println!("{}", String::from_utf8(row).unwrap());
    }
}
