# Thresholds and slowdowns here are so far apart that no load on the machine can change a verdict.
load common

small=(--problem lava --family "open,spiral" --size 100 --threshold 100% --time 2m)

# subject FILE MACRO...: builds the test solver as a program, or as a plugin if FILE ends in .so.
subject() {
    local kind=()
    [[ $1 != *.so ]] || kind=(-shared -fPIC)
    cc "${kind[@]}" -I "$GRIDBENCH_SOURCE/solvers/include" "${@:2}" \
        "$GRIDBENCH_SOURCE/tests/gate/lava.c" -o "$1"
}

@test "identical plugins pass, and a slowdown in one family fails" {
    subject old.so
    cp old.so same.so
    subject slow.so -DSLOWDOWN=9 -DONE_FAMILY
    expect 0 gridbench compare "${small[@]}" old.so same.so
    output_has "Passed at a threshold of 100%: 2 same."
    expect 1 gridbench compare "${small[@]}" old.so slow.so --out out.json
    [[ $(jq -c '[.comparisons[] | [.family, .verdict]]' out.json) == '[["open","slower"],["spiral","same"]]' ]]
    jq -e '.comparisons[0] | .low > 2 and .low < .ratio and .ratio < .high and .new_ns > .old_ns' out.json
    expect 0 gridbench report out.json --out report.md
    expect 0 gridbench compare "${small[@]}" slow.so old.so
    output_has "1 faster, 1 same"
}

@test "programs are compared, and sleep counts as time" {
    subject old
    subject slow -DSLOWDOWN=9
    subject sleepy -DSLEEP_NANOSECONDS=80000000
    expect 0 gridbench compare "${small[@]}" ./old -- ./old
    expect 1 gridbench compare "${small[@]}" ./old ./slow
    output_has "2 slower"
    expect 1 gridbench compare --problem lava --family open --size 9 --threshold 100% --time 2m \
        ./old ./sleepy
    output_has "1 slower"
}

@test "a wrong answer on either side fails before anything is timed" {
    subject right.so
    subject wrong.so -DEXTRA_FORCE=9
    expect 1 gridbench compare "${small[@]}" right.so wrong.so
    output_has "wrong: NEW: wrong answer on case lava:spiral"
    stderr_has "nothing was timed"
    expect 1 gridbench compare "${small[@]}" wrong.so right.so
    output_has "wrong: OLD: wrong answer"
}

@test "a crash or a hang while sampling is a finding" {
    subject right.so
    subject crash.so -DCRASH_AT_CALL=3
    expect 1 gridbench compare "${small[@]}" right.so crash.so
    output_has "wrong: NEW: crash"
    subject hang.so -DHANG_AT_CALL=3
    expect 1 gridbench compare --problem lava --family open --size 9 --time 2m right.so hang.so
    output_has "it hung while it was timed"
}

@test "a kernel that is only right on its first call is not faster" {
    subject right.so
    subject stale.so -DFORGET_AFTER_CALL=1
    expect 1 gridbench compare "${small[@]}" right.so stale.so
    output_has "wrong: NEW: wrong answer"
    output_has "when called again"
    expect 1 gridbench worst lava stale.so --family open --size 9 --time-limit 1m --time 1m
    output_has "when called again"
}

@test "no time to decide is status 3" {
    subject old.so
    expect 3 gridbench compare --problem lava --time 1ms old.so old.so
    output_has "Inconclusive"
}

@test "operands of the wrong kinds are refused" {
    subject old.so
    subject old
    expect 2 gridbench compare "${small[@]}" old.so ./old
    stderr_has "cannot compare a plugin with a program"
    expect 2 gridbench compare old.so old.so
    stderr_has "add --problem"
    touch old.c
    expect 2 gridbench compare old.c old.c
    stderr_has "add --problem"
    expect 2 gridbench compare . "$GRIDBENCH_BUILD"
    stderr_has "not a CMake build folder"
}

# copy_build FOLDER: as much of the build as compare reads, with one source file of its own.
copy_build() {
    mkdir "$1"
    local target=$PWD/$1
    (cd "$GRIDBENCH_BUILD" &&
        cp --parents CMakeCache.txt lib/libgridbench.a libexec/gridbench/kernels.so "$target")
    echo "$1" >"$1.c"
    (cd "$1" && sha256sum lib/libgridbench.a "$target.c" >kernels.sha256)
}

@test "builds are compared variant by variant" {
    expect 0 gridbench compare "$GRIDBENCH_BUILD" "$GRIDBENCH_BUILD" --family spiral --size 20 \
        --problem lava --threshold 100% --time 2m
    output_has bfs
    output_has bitset
    [[ $output != *reference* ]]
    expect 2 gridbench compare "$GRIDBENCH_BUILD" "$GRIDBENCH_BUILD" --variant bitsit
    stderr_has bitset
    expect 0 gridbench compare "$GRIDBENCH_BUILD" "$GRIDBENCH_BUILD" --family spiral --size 20 \
        --param force=4 --variant bfs --threshold 100% --time 2m
}

@test "a variant that has vanished from a build fails" {
    copy_build new
    subject new/libexec/gridbench/kernels.so
    expect 1 gridbench compare "$GRIDBENCH_BUILD" new "${small[@]}"
    output_has "6 missing, 2 new"
}

@test "a stale or missing module is never compared in silence" {
    copy_build old
    copy_build new
    echo edit >>old.c
    expect 0 gridbench compare old new "${small[@]}" --variant bitset
    stderr_has "comparing old as it was built"
    echo edit >>new.c
    expect 2 gridbench compare old new
    stderr_has "new is out of date"
    echo edit >>old/lib/libgridbench.a
    expect 2 gridbench compare old new
    stderr_has "old is out of date, as its library has changed"
    rm old/libexec/gridbench/kernels.so
    expect 2 gridbench compare old new
    stderr_has "old has not built its kernels"
}
