# shellcheck disable=SC2016 # the $ signs are for jq and for the scripts under test
load common

broken=$GRIDBENCH_BUILD/tests/broken_lava.so
forgetful=$GRIDBENCH_BUILD/tests/forgetful_lava.so
quickly=(--time 1ms --family open --size 100 --out times.json)

# holds FILTER: the jq FILTER is true of the benchmarks in times.json.
holds() {
    jq -e ".benchmarks | $1" times.json
}

# of SOLVER FILTER: it is true of each of that solver's benchmarks, and there are some.
of() {
    holds "map(select(.solver == \"$1\")) | length > 0 and all($2)"
}

# script NAME LINE: a program that runs LINE, and then solves lava.
script() {
    printf '#!/bin/sh\n%s\nexec gridbench solve lava\n' "$2" >"$1"
    chmod +x "$1"
}

@test "every variant is timed on every size, on several inputs" {
    expect 0 gridbench bench flowers --time 1ms --family noise-25,full --size 100,90x120 --seed 7 \
        --out times.json
    for solver in reference scalar simd; do
        holds "map(select(.solver == \"$solver\")) | length == 4"
        of "$solver" '(.samples_ns | length >= 5) and (.cases | unique | length >= 8)'
        of "$solver" '.cells_per_second * .median_ns / .rows / .cols / 1e9 - 1 | fabs < 1e-4'
    done
    holds '.[0].cases[0] == "flowers:noise-25:100x100:7"'
    holds '.[2].speedup * .[2].median_ns / .[0].median_ns - 1 | fabs < 1e-4'
    worst=$(jq -r '.benchmarks | map(select(.solver == "scalar")) | max_by(.median_ns) | .family' \
        times.json)
    [[ ${output#*worst family} =~ $worst\ +[0-9x]+\ +scalar ]]
    (($(LC_ALL=C.UTF-8 wc -L <<<"$output") <= 100))
    expect 0 gridbench report times.json --out times.md
}

@test "names choose among the problems, and nothing is written unasked" {
    BENCHMARK_FILTER=none BENCHMARK_LIST_TESTS=true BENCHMARK_OUT=stray \
        expect 0 gridbench bench --variant simd --family empty --size 100 --time 1ms
    output_has flowers
    [[ $output != *lava* && -z $(find . -type f ! -name 'separate-stderr*') ]]
}

@test "a full run holds the series of sizes and of threads" {
    expect 0 gridbench bench flowers --variant simd --time 1ms -j 3 --out times.json
    holds 'map(select(.series == null)) | length > 3 and all(.rows == 500)'
    holds 'map(select(.series == "size") | .rows) | unique | length > 3'
    holds 'map(select(.series == "threads") | .threads) == [1, 2, 3]'
}

@test "a kernel that is wrong on one workload gets no time on any" {
    FAULT=wrong-when-wide expect 1 gridbench bench lava "$broken" --variant bitset --time 1ms \
        --family open --size 100x60,100 --out times.json
    stderr_has "broken on open: wrong answer"
    stderr_has "lava:open:100x100:1"
    of broken '.median_ns == null'
    of bitset '.median_ns > 0'
}

@test "a kernel that goes wrong only while it is timed is caught" {
    expect 1 gridbench bench lava "$forgetful" --variant bitset "${quickly[@]}"
    of forgetful '.verdict == "wrong answer" and .median_ns == null'
    FAULT=crash expect 1 gridbench bench lava "$forgetful" --variant bitset "${quickly[@]}"
    of forgetful '.verdict == "crash" and .median_ns == null'
    of bitset '.median_ns > 0'
}

@test "a search that gives up is skipped" {
    expect 0 gridbench bench floodit --family noise-6 --size 12 --time 1ms --out times.json
    output_has "skipped: too hard"
    of reference '.verdict == "skipped"'
    of bitset '.median_ns > 0 and .speedup == null'
    expect 3 gridbench bench floodit --family noise-6 --size 100 --time-limit 10ms
    stderr_has "nothing was measured"
}

@test "hyperfine gives a program its words, its inputs and its stack" {
    script "it's a program" '[ "$1" = "a; $(printf "\044")(b) {c}" ] || exit 1
        [ "$(ulimit -s)" = 4096 ] || exit 1
        input=$(cat); echo "$input" | cksum >>"$LOG"; exec gridbench solve lava <<END
$input
END'
    LOG=$PWD/log expect 0 gridbench bench lava --family maze --size 20 --time 1ms --stack-limit 4M \
        --out times.json -- "./it's a program" 'a; $(b) {c}'
    holds 'length == 2 and all(.mode == "process" and .median_ns > 0 and .speedup > 0)'
    runs=$(jq '.benchmarks[1].samples_ns | length + 1' times.json)
    [[ $(sort log | uniq -c | grep -c "^ *$runs ") == 3 ]]
}

@test "a wrong program gets no time" {
    expect 1 gridbench bench lava "${quickly[@]}" -- tail -n +2
    of "tail -n +2" '.verdict == "wrong answer" and .median_ns == null'
}

@test "a program that fails or hangs only under hyperfine is a finding" {
    script fails '[ -z "$HYPERFINE_RANDOMIZED_ENVIRONMENT_OFFSET" ] || exit 1'
    script hangs '[ -z "$HYPERFINE_RANDOMIZED_ENVIRONMENT_OFFSET" ] || sleep 1000'
    expect 1 gridbench bench lava ./fails ./hangs "${quickly[@]}" --size 3
    holds 'map(select(.role == "program") | .verdict) == ["crash", "time limit", "skipped", "skipped"]'
}

@test "two solvers of one name stay apart" {
    expect 0 gridbench bench lava "$broken" "$broken" --variant bitset "${quickly[@]}"
    holds 'map(.solver) == ["bitset", "broken", "broken (2)"]'
}

@test "mistakes are reported before anything is timed" {
    expect 2 env PATH="$GRIDBENCH_BUILD/bin" gridbench bench lava /bin/cat
    stderr_has "apt install hyperfine"
    expect 2 gridbench bench --variant bitsett
    stderr_has "did you mean 'bitset'"
    for slip in "--variant iddf:iddfs" "--family noise-44:noise-4" "--param colurs=3:colours"; do
        read -ra words <<<"${slip%:*}"
        expect 2 gridbench bench "${words[@]}"
        stderr_has "did you mean '${slip#*:}'"
    done
    expect 2 gridbench bench lava bitset
    stderr_has "--variant"
    expect 2 gridbench bench mine.c
    stderr_has "the problem comes first"
    expect 2 gridbench bench lava --param froce=3
    stderr_has "did you mean 'force'"
    expect 2 gridbench bench floodit --param colors=999
    stderr_has "colours must be"
    expect 2 gridbench bench lava --out .
    [[ -z $output ]]
}

@test "the example plugin is right" {
    cc -O2 -shared -fPIC -I"$GRIDBENCH_SOURCE/solvers/include" \
        "$GRIDBENCH_SOURCE/docs/examples/plugin/sweep.c" -o sweep.so
    expect 0 gridbench fuzz lava sweep.so --cases 2000 --size 12
    expect 0 gridbench bench lava sweep.so "${quickly[@]}"
    of sweep '.role == "plugin" and .speedup > 0 and .work == 16'
}
