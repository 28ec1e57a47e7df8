# Every command on the example problem files, and on problems of other shapes.
load common
load programs

EXAMPLES=$GRIDBENCH_SOURCE/docs/examples

# labyrinth_variant NAME SED_SCRIPT: compiles the reference with that change.
labyrinth_variant() {
    sed "$2" "$EXAMPLES/labyrinth/reference.c" | cc -O1 -x c -o "$BATS_FILE_TMPDIR/$1" -
}

setup_file() {
    compile_programs rooms
    labyrinth_variant other-way 's/RLDU/UDLR/; s/{1, -1, width, -width}/{-width, width, -1, 1}/'
    labyrinth_variant depth-first \
        's/for (int next = 0.*/while (count > 0) { int top = queue[--count];/; s/queue\[next\]/top/'
}

# finds PROBLEM PROGRAM: leaves the smallest failure in $failure, its lines joined by slashes.
finds() {
    rm -rf found
    expect 1 gridbench fuzz "$1" "$2" --size 12 --cases 2000 --shrink-time 4m --out found "${@:3}"
    failure=$(paste -sd/ found/failure.in)
}

# awk_program NAME CODE
awk_program() {
    printf '#!/usr/bin/awk -f\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

@test "solve answers each example, by file or by folder" {
    expect 0 gridbench solve "$EXAMPLES/rooms/problem.ini" <<<$'2 5\r\n.#.#.\r\n.##..'
    [[ $output == 3 ]]
    expect 0 gridbench solve "$EXAMPLES/labyrinth" <<<$'2 3\nA#B\n...'
    [[ $output == $'YES\n4\nDRRU' ]]
    expect 0 gridbench solve "$EXAMPLES/islands" <<<$'3 2\n1 0 1\n0 1 0\n3 1\n1 0 1\n0 0'
    [[ $output == $'1\n2' ]]
    expect 2 gridbench solve "$EXAMPLES/labyrinth" <<<$'1 3\nAAB'
    stderr_has ":2:2: a second 'A'"
}

@test "gen, list and show know the problem's symbols and families" {
    expect 0 gridbench gen "$EXAMPLES/labyrinth" --family snake-rows --size 3x22
    [[ ${lines[1]} == A..................... && ${lines[3]} == B..................... ]]
    expect 0 gridbench show "$EXAMPLES/labyrinth" <<<"$output"
    output_has "# # # ."
    output_has "RRRDDLLL"
    expect 0 gridbench list "$EXAMPLES/islands"
    output_has "1x1 to 50x50"
    output_has "spiral"
}

@test "fuzz shrinks a bug in each example to the smallest input" {
    finds "$EXAMPLES/rooms" "rooms loops"
    [[ $failure == "2 2/../.." ]]
    finds "$EXAMPLES/islands" "rooms one-diagonal islands"
    [[ $failure == "2 2/0 1/1 0/0 0" ]]
    finds "$EXAMPLES/labyrinth" depth-first
    output_has "there is a shorter path"
    [[ $failure =~ ^(2\ 3|3\ 2)/ ]]
}

@test "a bug that needs two cases keeps two" {
    finds "$EXAMPLES/islands" "rooms leftovers islands"
    [[ $failure == "2 1/1 1/1 2/1/1/0 0" ]]
}

@test "right programs pass, also with another shortest path" {
    expect 0 gridbench fuzz "$EXAMPLES/rooms" rooms --cases 50
    expect 0 gridbench fuzz "$EXAMPLES/islands" "rooms none islands" --cases 100
    expect 0 gridbench fuzz "$EXAMPLES/labyrinth" other-way --cases 100 --size 12
    grep -v checker "$EXAMPLES/labyrinth/problem.ini" >unchecked.ini
    finds unchecked.ini other-way --ref "$EXAMPLES/labyrinth/reference.c"
    [[ $failure == "2 2/"* ]]
}

@test "judge scores on its own tests, and on those that gen writes" {
    expect 1 gridbench judge "$EXAMPLES/labyrinth" other-way depth-first --size 6 --format csv
    output_has "other-way,100,accepted"
    [[ $output =~ depth-first,[1-9][0-9.]*,wrong\ answer ]]
    expect 0 gridbench gen "$EXAMPLES/islands" --count 8 --out tests
    expect 0 gridbench judge "$EXAMPLES/islands" "rooms none islands" --tests tests --strict
    output_has 8/8
}

@test "bench, worst and compare time a right program and refuse a wrong one" {
    local small=(--family open --size 20)
    expect 0 gridbench worst "$EXAMPLES/labyrinth" other-way --size 20 --time 1s --out slow
    expect 0 gridbench solve "$EXAMPLES/labyrinth" --strict slow/worst.in
    expect 0 gridbench compare --problem "$EXAMPLES/rooms" "${small[@]}" --threshold 900% \
        --time 2m rooms rooms
    expect 1 gridbench compare --problem "$EXAMPLES/rooms" "${small[@]}" rooms "rooms loops"
    output_has "NEW: wrong answer"
    need hyperfine
    expect 1 gridbench bench "$EXAMPLES/rooms" rooms "rooms loops" "${small[@]}" --time 10ms \
        --out times.json
    jq -e '[.benchmarks[] | .verdict // "accepted"] | sort | unique == ["accepted", "wrong answer"]' \
        times.json
}

@test "--ref overrides the file's reference" {
    expect 0 gridbench solve "$EXAMPLES/rooms" --ref "rooms loops" <<<$'2 2\n..\n..'
    [[ $output == 0 ]]
    expect 0 gridbench fuzz "$EXAMPLES/rooms" "rooms loops" --ref "rooms loops" --size 9 --cases 40
}

@test "a mistake in the file gets its line and cause" {
    sed 's/^walls/wals/' "$EXAMPLES/rooms/problem.ini" >typo.ini
    expect 2 gridbench gen typo.ini
    stderr_has "typo.ini:7: unknown key 'wals'; did you mean 'walls'?"
    cp "$EXAMPLES/rooms/problem.ini" moved.ini
    expect 2 gridbench fuzz moved.ini rooms
    stderr_has "moved.ini:9: the reference 'reference.c' is neither a file"
}

@test "a checker's own failure is no finding" {
    { cat "$EXAMPLES/rooms/problem.ini" && echo "checker = sh -c 'exit 3'"; } >checked.ini
    expect 2 gridbench fuzz checked.ini rooms --ref rooms --cases 1
    stderr_has "the checker failed"
}

@test "no program gets an input that the reference declines" {
    printf 'header = rows cols\nsize = 1..12\nopen = .\nwalls = #\nreference = picky\n' >problem.ini
    awk_program picky '/#/ { walled++ } END { if (!walled) exit 77; print walled }'
    awk_program trusting '/#/ { walled++ } END { print walled }'
    expect 0 gridbench fuzz . ./trusting --cases 60
    output_has "declined by the reference"
    expect 0 gridbench judge . ./trusting --size 4
    expect 0 gridbench gen . --count 5 --size 3 --out tests
    finds . "echo 0"
    [[ $failure == "1 1/#" ]]
}

# shellcheck disable=SC2016 # the $ signs are awk's
@test "wide ranges show an overflow, and shrink to where it starts" {
    printf 'header = size k\nsize = 1..12\nk = -10^9..10^9\nopen = 0..10^9\nseparator = space\n' >sum.ini
    local sum='NR == 1 { k = $2 } NR > 1 { for (i = 1; i <= NF; i++) sum += $i }'
    awk_program right "$sum"' END { print (sum >= 2^31), (k > 123456) }'
    awk_program small-sum "$sum"' END { print 0, (k > 123456) }'
    awk_program small-k "$sum"' END { print (sum >= 2^31), 0 }'
    finds sum.ini ./small-sum --ref ./right
    [[ $failure == "2 0/"* ]]
    finds sum.ini ./small-k --ref ./right
    [[ $failure == "1 123457/0" ]]
}

@test "a side may be fixed, and --size keeps to the lower limit" {
    printf 'header = cols\nrows = 2\ncols = 1..100\nopen = .\nreference = cat\n' >problem.ini
    expect 0 gridbench gen . --size 3
    [[ $output == $'3\n...\n...' ]]
    expect 0 gridbench solve . --strict <<<"$output"
    expect 0 gridbench fuzz . cat --size 30 --cases 1
    output_has "up to 2x30"
}

@test "a grid may have no header" {
    printf 'header = none\nsize = 1..12\nopen = a..z\nreference = cat\n' >problem.ini
    expect 0 gridbench solve . <<<$'abc\r\ndef\r\n'
    [[ $output == $'abc\ndef' ]]
    expect 2 gridbench solve . <<<$'abc\nde'
    stderr_has "row 2 has 2, but the grid is 3 wide"
    finds . "tr z y"
    [[ $failure == z ]]
}
