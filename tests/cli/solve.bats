load common

MAP=$'2 4\n19\n11\n'
LAVA=$'*9\n**'
BOARD=$'4 4\n2\n0 1 1 0\n0 0 1 1\n0 1 0 1\n0 1 1 0\n'

# random_cells SIDE FORMAT ROW_END: 60 colours, far too many for a proof.
random_cells() {
    awk -v side="$1" -v format="$2" -v row_end="$3" 'BEGIN {
        for (i = 1; i <= side * side; i++) {
            printf format, 48 + int(rand() * 60)
            if (i % side == 0) printf row_end
        }
    }'
}

hard_board() {
    printf '30 30\n108\n'
    random_cells 30 '%d ' '\n'
}

hard_line() {
    random_cells 30 '%c' ''
    echo
}

@test "it reads files, standard input and pipes, in order" {
    printf %s "$MAP" >'mapa à noite.txt'
    expect 0 gridbench solve lava <'mapa à noite.txt'
    [[ $output == "$LAVA" && -z $stderr ]]
    expect 0 gridbench solve lava 'mapa à noite.txt' - <(printf '1 0\r\n5') < <(echo 1 9 5)
    [[ $output == "$LAVA"$'\n*\n5' ]]
}

@test "a large input gives the same answer by every route" {
    awk 'BEGIN { for (i = 0; i < 97; i++) unit = unit (rand() < .2 ? "*" : "·")
                 for (row = 0; row < 8000; row++) print (row % 3 ? unit " " : "." unit) }' >garden
    gridbench solve flowers garden --variant reference >expected
    gridbench solve flowers garden | cmp - expected
    sed 's/$/\r/' garden | gridbench solve flowers | cmp - expected
}

@test "--json keeps the garden's spelling" {
    expect 0 gridbench solve flowers --json <<<'*...*'
    [[ $output == '["*1.1*"]' ]]
    expect 0 gridbench solve flowers --json <<<'*  ·'
    [[ $output == '["*1 ·"]' ]]
}

@test "one bad file leaves standard output empty" {
    printf %s "$MAP" >good
    printf '2 4\n19\n1x\n' >bad
    expect 2 gridbench solve lava good bad
    [[ -z $output ]]
    stderr_has "bad:3:2: expected a height from 0 to 9, but found 'x'"
    expect 2 gridbench solve lava good missing
    [[ -z $output ]]
    stderr_has 'cannot read missing'
    expect 2 gridbench solve lava .
    stderr_has 'directory'
}

@test "--strict refuses what is otherwise accepted" {
    expect 2 gridbench solve lava --strict <<<'1 1 1'
    stderr_has '<stdin>:1:4:'
}

@test "an endless input is refused at its first fault" {
    expect 2 bash -c '{ echo 40000 5; yes 11111; } | gridbench solve lava'
    stderr_has '1:1: the size N must be from 1 to 32768'
    expect 2 gridbench solve flowers /dev/zero
    stderr_has '/dev/zero:1:1:'
}

@test "names and options that do not fit get a message" {
    expect 2 gridbench solve lava --variant referense
    stderr_has "did you mean 'reference'"
    expect 2 gridbench solve flodit
    stderr_has "did you mean 'floodit'"
    expect 2 gridbench solve lava --lines
    stderr_has 'no --lines'
    expect 2 gridbench solve floodit --json
    stderr_has 'no --json'
}

@test "--ref takes the answer from a program" {
    expect 0 gridbench solve lava --ref 'tail -n +2' <<<"$MAP"
    [[ $output == $'19\n11' ]]
}

@test "our own setting for OpenMP does not reach a program" {
    unset GOMP_SPINCOUNT
    expect 0 gridbench solve lava --ref "sh -c 'printenv GOMP_SPINCOUNT || tail -n +2'" <<<"$MAP"
    [[ $output == $'19\n11' ]]
}

@test "a failed write is never status 0" {
    expect 2 bash -c 'gridbench solve lava >/dev/full' <<<"$MAP"
    stderr_has 'No space left'
    expect 2 bash -c 'gridbench solve floodit --lines >/dev/full' <<<1221
    yes '*.........' | head -n 30000 >garden
    expect 2 bash -o pipefail -c 'gridbench solve flowers garden | true'
    stderr_has 'Broken pipe'
}

@test "floodit prints the count and the moves, and nothing else" {
    expect 0 gridbench solve floodit <<<"$BOARD"
    [[ $output == $'2\n1 0' && -z $stderr ]]
    expect 0 gridbench solve floodit --best-effort <<<"$BOARD"
    [[ $output == $'2\n1 0' ]]
    stderr_has 'proven minimal: 2 moves'
}

@test "an unproven board gets bounds and options, and no answer" {
    expect 3 gridbench solve floodit --time-limit 20ms < <(hard_board)
    [[ -z $output && $stderr =~ lower\ bound\ [0-9]+\ moves,\ best\ found\ [0-9]+ ]]
    stderr_has '--best-effort'
    expect 3 gridbench solve floodit --variant reference --memory-limit 1M < <(hard_board)
    stderr_has 'memory limit'
}

@test "--best-effort prints an unproven answer and says so" {
    expect 0 gridbench solve floodit --best-effort --time-limit 20ms < <(hard_board)
    [[ $(wc -w <<<"${lines[1]}") == "${lines[0]}" ]]
    stderr_has 'not proven minimal'
}

@test "Ctrl-C gives the bounds" {
    hard_board >board
    gridbench solve floodit board -j 1 --time-limit 0 >out 2>err &
    # Waits until it catches SIGINT, which is 2 in the mask, or has ended.
    while awk '/^Name/ { started = $2 == "gridbench" }
               /^SigCgt/ { exit started && $2 ~ /[2367abef]$/ }' "/proc/$!/status"; do
        sleep 0.01
    done
    kill -INT $!
    wait $! || code=$?
    [[ $code == 3 && ! -s out ]]
    contains "$(<err)" 'interrupted: lower bound'
}

@test "--lines answers in order in the board's own characters, and goes on past a hard board" {
    { printf 'abba\r\n\n'; hard_line; printf '7\n#zzzzzzzz'; } >boards
    expect 3 gridbench solve floodit --lines boards -j 3 --time-limit 100ms
    [[ ${lines[0]} == '2 ba' && ${lines[1]} =~ ^\?\ [0-9]+\ [0-9]+$ ]]
    [[ ${lines[2]} == '0 ' && ${lines[3]} == '1 z' && ${#lines[@]} == 4 ]]
    expect 2 gridbench solve floodit --lines <<<$'abba\nabc'
    [[ -z $output ]]
    stderr_has '2:4: a board is square'
}

@test "--lines gives the published minima, the same at any -j" {
    need_public_data floodit/pc19.txt
    head -n 100 "$GRIDBENCH_DATA/floodit/pc19.txt" >boards
    gridbench solve floodit --lines boards -j 1 >one
    gridbench solve floodit --lines boards -j 4 | cmp - one
    cut -d ' ' -f 1 one | cmp - <(head -n 100 "$GRIDBENCH_DATA/floodit/pc19.opt")
}

@test "--lines solves a board alone if its share of the memory is too small" {
    for seed in 1 2 3 4 5 6; do
        gridbench gen floodit --size $((8 + seed)) --param colours=9 --seed "$seed" |
            tail -n +3 | tr -d ' \n'
        echo
    done >boards
    gridbench solve floodit --lines boards -j 1 --memory-limit 1M >one
    gridbench solve floodit --lines boards -j 4 --memory-limit 1M | cmp - one
}

@test "the program that solves loads none of the harness's libraries" {
    run ldd "$GRIDBENCH_BUILD/bin/gridbench"
    [[ ! $output =~ glib|jansson|benchmark|cairo ]]
}
