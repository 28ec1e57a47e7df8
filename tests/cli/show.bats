load common

BOARD=$'4 4\n2\n0 1 1 0\n0 0 1 1\n0 1 0 1\n0 1 1 0'

on_terminal() {
    TERM=xterm script -qec "stty cols 80; $1" /dev/null </dev/null
}

is_png() {
    [[ $(head -c 4 "$1" | tail -c 3) == PNG ]]
}

@test "an input stands beside its answer, with no colour in a pipe" {
    expect 0 gridbench show lava <<<$'2 3\n19\n31'
    [[ $output == $'lava\n\ninput 2×2, force 3   answer\n1 9                  * 9\n3 1                  * *' ]]
}

@test "a file as people save it draws the same" {
    printf '\xef\xbb\xbf.*.\r\n...\r\n\r\n' >'jardim é.txt'
    expect 0 gridbench show flowers 'jardim é.txt'
    [[ $output == "$(gridbench show flowers <<<$' * \n   ')" ]]
    output_has '· * ·       1 * 1'
}

@test "bad input draws nothing" {
    expect 2 gridbench show lava --png out.png <<<$'2 3\n19\n3x'
    stderr_has ':3:2:'
    [[ -z $output && ! -e out.png ]]
    expect 2 gridbench show lava --strict <<<$'1 3\r\n1'
    expect 2 gridbench show lava --case flowers:noise:3x3:1
    expect 2 gridbench show lava some.in --case lava:noise:3x3:1
}

@test "Flood-It is drawn move by move" {
    expect 0 gridbench show floodit <<<"$BOARD"
    output_has '2 moves, the minimum'
    output_has 'move 1: colour 1   move 2: colour 0'
    output_has '0 1 0 1                1 1 0 1            0 0 0 0'
}

@test "hundreds of moves are sampled, down to the last" {
    expect 0 gridbench show floodit --png moves.png <<<"1 300 2 $(printf '0 1 %.0s' {1..150})"
    is_png moves.png
    printf '500 1\n2\n%s' "$(printf '0\n1\n%.0s' {1..250})" >column.in
    run -0 on_terminal 'gridbench show floodit column.in'
    output_has '320 of the 499 moves are drawn'
    output_has 'move 499: colour 1'
}

@test "an unproven sequence is never called minimal" {
    hard=floodit:noise:60x60:1:colours=30
    expect 3 gridbench show floodit --case $hard --time-limit 50ms
    output_has 'NOT PROVEN minimal (lower bound'
    [[ $output != *'the minimum'* ]]
    expect 0 gridbench show floodit --case $hard --time-limit 50ms --best-effort
    output_has 'NOT PROVEN minimal'
}

@test "a large grid is cut, and says so" {
    expect 0 gridbench show lava --case lava:spiral:1500x1500:1
    output_has 'Cut to rows 1-20 and columns 1-29 of 1500×1500.'
    ((${#lines[@]} < 30))
    run -0 on_terminal 'gridbench show lava --case lava:spiral:1500x1500:1'
    output_has 'A dot is the mean colour of 40×40 cells.'
}

@test "a terminal gets colour unless NO_COLOR is set" {
    NO_COLOR='' run -0 on_terminal 'gridbench show lava --case lava:open:3x3:1'
    output_has $'\e[48;'
    NO_COLOR=1 run -0 on_terminal 'gridbench show lava --case lava:open:3x3:1'
    [[ $output != *$'\e'* ]]
}

@test "a picture is written whole, and never over its input" {
    : >empty.in
    expect 0 gridbench show flowers empty.in --png empty.png
    is_png empty.png
    expect 2 gridbench show flowers empty.in --png ./empty.in
    expect 2 gridbench show flowers empty.in --png /dev/full
    run -2 bash -c 'gridbench show flowers empty.in >/dev/full'
}
