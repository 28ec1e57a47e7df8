load common

# People keep case IDs in their notes and scripts, so a line of this table must never change.
@test "a case ID gives the same bytes everywhere" {
    printf '%s\n' "header = rows cols k" "size = 3..99" "k = -9..10^9" "open = 1..10^9" \
        "walls = x y" "markers = A B C" "separator = space" "border = yes" "cases = counted" >own
    table=$GRIDBENCH_SOURCE/tests/fixtures/case-checksums.txt
    while read -r id _; do
        echo "$id $(gridbench gen "${id%%:*}" --case "$id" | cksum)"
    done <"$table" >found
    diff "$table" found
}

@test "an ID and its options name the same case" {
    expect 0 gridbench gen lava --family maze --size 9 --seed 42 --param force=3
    [[ $output == "$(gridbench gen lava --case lava:maze:9x9:42:force=3)" && ${lines[0]} == "9 3" ]]
}

@test "a test set is strictly valid, right, the same at any -j, and never overwritten" {
    for problem in lava flowers floodit; do
        expect 0 gridbench gen "$problem" --count 6 --size 3,4 --out "$problem" -j 2
        gridbench gen "$problem" --case "${lines[5]#*$'\t'}" | cmp - "$problem/6.in"
        expect 0 gridbench gen "$problem" --count 6 --size 3,4 --out again -j 1
        diff -r "$problem" again
        rm -r again
        expect 0 gridbench judge "$problem" "gridbench solve $problem" --tests "$problem" --strict
    done
    expect 2 gridbench gen lava --count 1 --out lava
    stderr_has "never overwritten"
}

@test "bad options name their cause" {
    expect 2 gridbench gen lava --family spirl
    stderr_has "spiral"
    expect 2 gridbench gen lava --param force=10
    stderr_has "from 0 to 9"
    expect 2 gridbench gen lava --count 3
    stderr_has "--out DIR"
}
