load common

broken=$GRIDBENCH_BUILD/tests/broken_lava.so

# Searches are bounded by the clock, so these assert only what holds however little gets done.

@test "the winner is saved, and overwrites nothing" {
    mkdir found
    echo earlier >found/worst.in
    expect 0 gridbench worst lava --variant bfs --size 40 --param force=5 --time 1s --out found
    output_has "found/worst-2.in"
    output_has "Growth:"
    [[ $(cat found/worst.in) == earlier && $(head -n 1 found/worst-2.in) == "40 5" ]]
    expect 0 gridbench solve lava --strict found/worst-2.in
    jq -e '.worst.ratio_to_noise > 0 and .worst.cpu_ns > 0' found/worst-2.json
    expect 0 gridbench report found/worst-2.json --format md
    output_has "| lava: worst case of bfs | CPU time: "
}

@test "a run that reaches the time limit is the answer, and no failure" {
    cc -O2 -shared -fPIC -I"$GRIDBENCH_SOURCE/solvers/include" \
        "$GRIDBENCH_SOURCE/docs/examples/plugin/sweep.c" -o sweep.so
    expect 0 gridbench worst lava sweep.so --family snake-rows --time 2s --time-limit 50ms
    output_has "past the time limit"
    jq -e '.worst | .at_least and (.case | startswith("lava:snake-rows:500x500"))' \
        gridbench-worst-1/worst.json
}

@test "it finds what takes most memory" {
    cat >hungry <<'END'
#!/bin/sh
input=$(cat)
case $input in *\*\**) dd if=/dev/zero of=/dev/null bs=30M count=1 ;; esac
printf '%s\n' "$input" | exec gridbench solve flowers
END
    chmod +x hungry
    expect 0 gridbench worst flowers ./hungry --memory --family full,empty --size 2 --time 1.5s --out .
    output_has "peak memory"
    jq -e '.worst.peak_bytes > 30e6' worst.json
    expect 0 gridbench report worst.json --format md
    [[ $output =~ "Peak memory: "3[0-9.]+" MiB" ]]
}

@test "a wrong answer or a crash is a finding, with its input" {
    for fault in "wrong:wrong answer" crashes:crash; do
        FAULT=${fault%:*} expect 1 gridbench worst lava "$broken" --size 9 --family open --out .
        output_has "FAILED broken on lava:"
        output_has ": ${fault#*:}: "
    done
    expect 0 gridbench solve lava failure.in failure-2.in
    [[ ! -e worst.in ]]
}

@test "it takes one solver and one size" {
    expect 2 gridbench worst lava --variant bfs,bitset
    expect 2 gridbench worst lava --size 10,20
}
