# Each kind of bug that published solutions have is found, and right programs are left alone.
load common
load programs

setup_file() {
    compile_programs lava flowers floodit
}

# finds PROBLEM BUG VERDICT SIZE [OPTION...]
finds() {
    expect 1 gridbench fuzz "$1" "$1 $2" --cases 2000 --shrink-time 4m --out "$2" "${@:5}"
    output_has "on $1: $3"
    output_has "shrunk to $4"
}

# scores PROBLEM SCORE BUG...: judge gives each bug that score, as a pattern.
scores() {
    local programs=("${@:3}")
    expect 1 gridbench judge "$1" "${programs[@]/#/$1 }" --format csv
    for bug in "${@:3}"; do
        grep -qE "^$1 $bug,$2," <<<"$output"
    done
}

@test "fuzz shrinks lava's logic bugs to the smallest map" {
    for bug in one-pass no-up no-left wrap; do
        finds lava "$bug" "wrong answer" 3x3
    done
    finds lava diagonal "wrong answer" 2x2
    for bug in strictly-lower high-start force-zero; do
        finds lava "$bug" "wrong answer" 1x1
    done
    finds lava blank-line "wrong whitespace" 1x1
}

@test "fuzz finds the least size at which an array is too small" {
    finds lava fixed-width "wrong answer" 100x100
    finds lava short-queue "wrong answer" 317x317
    finds lava short-array "wrong answer" 500x500
}

@test "fuzz reaches the large worst cases within 50 runs" {
    expect 1 gridbench fuzz lava "lava recursion" --cases 50 --shrink-time 1ms
    output_has "on lava: crash: signal 11"
    expect 1 gridbench fuzz lava "lava sweeps" --cases 50 --shrink-time 1ms --time-limit 200ms -j 1
    output_has "on lava: time limit"
}

@test "fuzz shrinks the bugs of flowers" {
    for bug in adjacent edges swapped; do
        finds flowers "$bug" "wrong answer" ""
        [[ $(tr -d '\n' <"$bug/failure.in" | wc -c) -eq 2 ]]
    done
    finds flowers eight "wrong answer" 3x3
    finds flowers trimmed "wrong answer" 1x1
    finds flowers no-rows crash 0x0
    finds flowers empty-row crash 1x0
}

@test "fuzz shrinks the bugs of floodit" {
    local -A cells=([greedy]=6 [wrong-count]=3 [one-colour]=1 [one-digit]=2 [swapped]=6)
    for bug in "${!cells[@]}"; do
        finds floodit "$bug" "wrong answer" ""
        [[ $(tail -n +3 "$bug/failure.in" | wc -w) -eq ${cells[$bug]} ]]
    done
}

@test "fuzz passes the same programs without their bugs" {
    for problem in lava flowers floodit; do
        expect 0 gridbench fuzz "$problem" "$problem" --cases 200
    done
}

@test "judge's fixed tests catch each bug of lava in the first subtask that can show it" {
    expect 1 gridbench judge lava --size 10 --format csv \
        "lava "{one-pass,no-up,no-left,diagonal,strictly-lower,high-start,force-zero,wrap}
    [[ $(grep -c ',0,wrong answer,' <<<"$output") -eq 8 ]]
    scores lava 20 fixed-width
    scores lava 40 recursion short-array short-queue
    expect 1 gridbench judge lava "lava sweeps" --time-limit 300ms --format csv -j 1
    output_has ",40,time limit,"
}

@test "judge's fixed tests catch each bug of flowers and floodit" {
    scores flowers '[1-9][0-9](\.[0-9]+)?' adjacent edges eight no-rows empty-row swapped trimmed
    scores floodit 0 greedy wrong-count one-colour one-digit swapped
}

@test "judge gives the right programs full marks" {
    for problem in lava flowers floodit; do
        expect 0 gridbench judge "$problem" "$problem" --format csv
        output_has "$problem,100,accepted,"
    done
}
