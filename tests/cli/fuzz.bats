load common

broken=$GRIDBENCH_BUILD/tests/broken_lava.so

# finds FAULT VERDICT [OPTION...]
finds() {
    expect 1 env FAULT="$1" gridbench fuzz lava "$broken" --out found "${@:3}"
    output_has "FAILED broken on lava: $2"
    output_has "--case lava:"
}

# The same, without the time that shrinking takes.
catches() {
    finds "$@" --shrink-time 0
}

@test "every variant agrees with the reference" {
    expect 0 gridbench fuzz --cases 400 --size 70
    output_has "lava: 400 cases"
    output_has "flowers: 400 cases"
    output_has "floodit: 400 cases"
    [[ $output =~ bitset/baseline\ +400\ +0 ]]
    output_has "over its search budget"
    [[ ! -e gridbench-fuzz-1 ]]
}

@test "a right plugin joins the variants" {
    expect 0 gridbench fuzz lava "$broken" --cases 5000 --size 9
    [[ $output =~ broken\ +5000\ +0 ]]
    [[ $output =~ scanline\ +5000\ +0 ]]
}

@test "wrong and unwritten cells and error statuses are wrong answers" {
    catches wrong "wrong answer"
    catches leaves-a-cell "wrong answer"
    catches gives-an-error "wrong answer"
}

@test "writes outside the output are caught" {
    catches writes-after "write outside the output"
    catches writes-a-row-before "write outside the output"
    catches writes-input "write outside the output"
}

@test "a crash, an exit or a read past the input does not take the harness down" {
    finds crashes crash
    output_has "shrunk to 2x3"
    catches exits crash
    catches reads-after crash
}

@test "a hang is a time limit" {
    finds hangs "time limit" --time-limit 200ms
    output_has "shrunk to 2x3"
}

@test "a fault that needs width is shrunk to that width" {
    finds wrong-when-wide "wrong answer" --size 70
    output_has "shrunk to 2x65"
}

@test "the first failure is the same at any number of threads" {
    for fault in wrong-when-wide crashes; do
        for jobs in 1 2 5; do
            expect 1 env FAULT=$fault gridbench fuzz lava "$broken" --size 70 --seed 7 -j $jobs \
                --shrink-time 0 --out "$fault-$jobs"
            cmp "$fault-1/failure.in" "$fault-$jobs/failure.in"
        done
    done
}

@test "the saved files belong together, and both replay commands fail again" {
    export FAULT=wrong-in-a-flooded-corner
    finds "$FAULT" "wrong answer"
    output_has "shrunk to 3x3"
    gridbench solve lava found/failure.in | cmp - found/failure.ans
    mapfile -t replays < <(grep -e ' --case ' <<<"$output")
    ((${#replays[@]} == 2))
    for replay in "${replays[@]}"; do
        expect 0 env FAULT= bash -c "$replay"
        expect 1 bash -c "$replay --shrink-time 0"
    done
}

@test "a fault that padding hides is replayed by its ID only" {
    catches wrong-on-rectangles "wrong answer" --size 2x3
    output_has "padded to a square"
    gridbench solve lava found/failure.in | cmp - found/failure.ans
}

@test "an earlier failure is never overwritten" {
    mkdir found
    echo precious >found/failure.in
    catches wrong "wrong answer"
    [[ $(<found/failure.in) == precious && -s found/failure-2.in && -s found/failure-2.out ]]
    expect 1 env FAULT=wrong gridbench fuzz lava "$broken" --shrink-time 0
    expect 1 env FAULT=wrong gridbench fuzz lava "$broken" --shrink-time 0
    [[ -s gridbench-fuzz-1/failure.in && -s gridbench-fuzz-2/failure.in ]]
}

@test "a file that cannot be written whole is not left behind" {
    limited='trap "" XFSZ; ulimit -f 0; gridbench fuzz lava --cases 10 --size 4 --out full 2>&1'
    run -2 bash -c "$limited"
    output_has "cannot write full/summary.json"
    [[ -z $(ls -A full) ]]
}

@test "a flaky program is called flaky" {
    cat >flaky <<SCRIPT
#!/bin/sh
mkdir "$PWD/ran-once" 2>/dev/null && exit 1
exec gridbench solve lava
SCRIPT
    chmod +x flaky
    expect 1 gridbench fuzz lava ./flaky --cases 5
    output_has "It is flaky"
}

@test "a failing reference is our trouble, not a finding" {
    expect 2 gridbench fuzz lava --ref false --cases 5 -- gridbench solve lava
    stderr_has "the reference failed"
}

@test "JUnit XML has the failing solver" {
    catches wrong "wrong answer" --junit fuzz.xml
    [[ $(grep -c '<testcase' fuzz.xml) -ge 5 && $(grep -c '<failure' fuzz.xml) == 1 ]]
}

@test "shards under GNU parallel cover the unsharded campaign exactly" {
    cat >record <<SCRIPT
#!/bin/sh
input=\$(cat)
echo "\$input" | cksum >>"$PWD/\$1"
echo "\$input" | gridbench solve lava
SCRIPT
    chmod +x record
    expect 0 gridbench fuzz lava "./record whole" --cases 50 --size 12
    expect 0 parallel --will-cite gridbench fuzz lava --cases 50 --size 12 -j 1 --shard {}/4 \
        --out shards -- ./record parts ::: 1 2 3 4
    [[ $(wc -l <whole) == 50 && $(sort whole) == "$(sort parts)" ]]
    expect 0 gridbench report shards/*.json --out all.md
    rm shards/shard-3-of-4.json
    expect 3 gridbench report shards/*.json --out some.md
    stderr_has 3
}

@test "bad usage names its cause" {
    expect 2 gridbench fuzz lvaa
    stderr_has "did you mean 'lava'"
    expect 2 gridbench fuzz lava --shard 1/2
    stderr_has "--cases"
    expect 2 gridbench fuzz lava --case nonsense
    stderr_has "neither a file nor a case ID"
    expect 2 gridbench fuzz lava --sise 5
    stderr_has "did you mean 'size'"
    expect 2 gridbench fuzz lava --size 99999
    stderr_has 32768
}
