load common

FIXTURE=$GRIDBENCH_SOURCE/tests/fixtures/results-v1.json

# variant FILE FILTER: the fixture, edited by jq.
variant() {
    jq "$2" "$FIXTURE" >"$1"
}

# shard FILE NUMBER [FILTER]: a complete third of a campaign of 90 cases.
shard() {
    variant "$1" "del(.benchmarks, .comparisons, .campaigns[0].failure) | .campaigns[0] |= (. + {
        shard: {number: $2, count: 3}, planned: 90, cases: 30, complete: true,
        solvers: [{name: \"mine\", checked: 28, skipped: 2, skip_reason: \"2 too hard\"}]} | ${3:-.})"
}

# Families, sizes and threads, so that there is a chart of every kind.
with_series() {
    variant "$1" '.benchmarks += [.benchmarks[1] |
        (.family = "spiral" | .median_ns = 90000 | .cases = ["lava:spiral:500x500:1"]),
        (.rows = 50 | .cols = 50 | .median_ns = 600 | .series = "size"),
        (.threads = 2 | .median_ns = 30000 | .series = "threads")]'
}

with_hostile_names() {
    with_series plain.json
    # shellcheck disable=SC2016,SC1003 # none of this is for the shell
    jq --arg bad '`touch pwned`"</svg><img src=x id=pwned>'"'"'%s_{@x}|\' '
        (.. | objects | (.solver, .family, .name, .reason, .replay, .errors, .actual, .command, .cpu,
            .problem) | strings) += $bad + "\n```\n# \u001b[2J"' plain.json >"$1"
}

count() {
    grep -o -- "$1" "$2" | wc -l
}

@test "the page holds every part and refers to nothing outside it" {
    with_series all.json
    expect 0 gridbench report all.json --out report.html
    [[ -z $output ]]
    (($(count '<svg' report.html) == 4 && $(count 'data:image/png' report.html) == 2))
    (($(count 'class=wrong' report.html) == 2))
    run -1 grep -E "<script|(src|href)=[\"'][^d#]" report.html
    gridbench report all.json | cmp - report.html
}

@test "Markdown marks the worst case and gives the figures" {
    with_series all.json
    expect 0 gridbench report all.json --format md
    output_has 'Fastest at its worst: bitset, 90.0 µs on spiral 500×500.'
    output_has '| spiral (500×500) |  | *worst* 90.0 µs'
    output_has '| bitset on open | 600 ns | 50.0 µs |'
    output_has '| bitset on open 500×500 | 50.0 µs | 30.0 µs |'
    output_has '**slower** | +20.0% (+15.0% to +25.0%) | 50.0 µs | 60.0 µs |'
    output_has '1                    [*]        [1]'
    output_has 'Fixture CPU'
    gridbench report all.json --out report.md
    [[ $output == "$(<report.md)" ]]
}

@test "a run that hit its time limit is the worst case" {
    variant slow.json '.benchmarks += [.benchmarks[2] |
        .solver = "bitset" | .family = "snake" | .verdict = "time limit"]'
    expect 0 gridbench report slow.json --format md
    output_has '*worst* **time limit**'
    [[ $output != *'worst: bitset'* ]]
}

@test "a failure is a solver's worst case, and what was skipped says why" {
    variant wrong.json '.benchmarks += [.benchmarks[2] | .solver = "bitset" |
        (.family = "comb" | .verdict = "skipped" | .reason = "too hard (case a)"),
        (.family = "snake" | .verdict = "wrong answer")]'
    expect 0 gridbench report wrong.json --format md
    output_has '*worst* **wrong answer**'
    output_has '| skipped (too hard) |'
}

@test "a large change is a factor, on a log scale" {
    variant large.json '.comparisons[0] += {ratio: 160, low: 150, high: 170}'
    expect 0 gridbench report large.json
    output_has '160×<small>150× to 170×'
    output_has 'new time over old (log scale'
}

@test "a whole class is charted by solver, and absurd figures break no chart" {
    # shellcheck disable=SC2016 # a variable of jq
    variant class.json '.benchmarks = [range(30) as $i | .benchmarks[1] | .solver = "pupil \($i)"] |
        .comparisons[0].high = 1e308'
    expect 0 gridbench report class.json
    output_has 'lava: time by solver'
    output_has '<text>pupil 29</text>'
}

@test "timings from two machines never share a table" {
    variant other.json '.context.machine.cpu = "Other" | .benchmarks[].family = "maze"'
    expect 0 gridbench report "$FIXTURE" other.json --format md
    output_has '## lava: kernels (other.json)'
    variant same.json '.benchmarks[].family = "maze"'
    expect 0 gridbench report "$FIXTURE" same.json --format md
    output_has $'## lava: kernels\n'
}

@test "shards are summed, and a repeated one counts once" {
    shard 1.json 1
    shard 2.json 2
    shard 3.json 3
    shard again.json 2 '.cases = 5 | .complete = false'
    expect 0 gridbench report again.json 1.json 1.json 2.json 3.json --format md
    output_has 'No failure. 90 cases in 1.50 s, summed over 3 of 3 shards.'
    output_has '| mine | 84 | 6 | 6 too hard |'
}

@test "missing and incomplete shards are named" {
    shard 1.json 1
    shard 3.json 3 '.cases = 5 | .complete = false'
    shard foreign.json 2 '.plan = "another"'
    expect 3 gridbench report 1.json 3.json foreign.json --out report.html
    stderr_has 'Missing shard: 2 of 3. Incomplete shard: 3 of 3.'
    stderr_has 'Missing shards: 1, 3 of 3.'
    contains "$(<report.html)" 'Missing shard: 2 of 3. Incomplete shard: 3 of 3.'
}

@test "real shards add up to the whole campaign" {
    for part in 1 2; do
        gridbench fuzz flowers --cases 301 --size 6 --shard $part/2 --out parts
    done
    expect 0 gridbench report parts/*.json --format md
    output_has 'No failure. 301 cases'
}

@test "a rectangle that was saved padded is drawn as it was" {
    variant padded.json '.campaigns[0].failure += {rows: 1, cols: 2, input: "2 1\n11\n99\n",
        expected: "**\n", actual: "*1\n"}'
    expect 0 gridbench report padded.json --format md
    output_has '1 1                   * [*]      * [1]'
}

@test "a problem that is not at hand has no thumbnails, and its failure is text" {
    variant own.json '(.benchmarks, .campaigns)[].problem = "gone"'
    expect 0 gridbench report own.json
    output_has '<figcaption>expected</figcaption><pre>'
    [[ $output != *data:image/png* ]]
}

@test "one chart goes to an image file" {
    with_series all.json
    expect 0 env LC_ALL=C gridbench report all.json --chart size --out size.svg
    # shellcheck disable=SC2154 # bats sets it
    [[ -z $stderr ]]
    contains "$(<size.svg)" 'lava: time against size on open'
    expect 0 gridbench report all.json --problem lava --chart families --out lava.png
    [[ $(head -c 4 lava.png | tail -c 3) == PNG ]]
    expect 2 gridbench report "$FIXTURE" --chart threads --out none.png
    expect 2 gridbench report "$FIXTURE" --problem flowers
    expect 2 gridbench report "$FIXTURE" --problem lvaa
    stderr_has "did you mean 'lava'"
}

@test "names stay text in gnuplot and in Markdown" {
    with_hostile_names hostile.json
    expect 0 gridbench report hostile.json --chart compare --out chart.svg
    # shellcheck disable=SC2016
    contains "$(<chart.svg)" '`touch pwned`"&lt;/svg>'
    expect 0 gridbench report hostile.json --out report.md
    [[ ! -e pwned ]]
    # shellcheck disable=SC2016
    sed '/^````text$/,/^````$/d' report.md >outside-code.md
    run -1 grep -E $'<img|\e|^```|^# [^g]' outside-code.md
}

@test "names stay text in a browser" {
    command -v chromium || skip "chromium is not installed"
    with_hostile_names hostile.json
    gridbench report hostile.json --out report.html
    flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --user-data-dir="$PWD/profile")
    ((EUID != 0)) || flags+=(--no-sandbox)
    timeout 100 chromium "${flags[@]}" --dump-dom "file://$PWD/report.html" >dom.html
    (($(count '<svg' dom.html) == 4 && $(count '<img' dom.html) == 0))
    contains "$(<dom.html)" '"&lt;/svg&gt;&lt;img src=x id=pwned&gt;'
    [[ ! -e pwned ]]
}

@test "an own problem's failure is drawn while its file is there, and is text without it" {
    cp -r "$GRIDBENCH_SOURCE/docs/examples/rooms" .
    expect 1 gridbench fuzz rooms --size 3 --out found -- echo 1
    gridbench report found/summary.json --out drawn.html
    echo damaged >rooms/problem.ini
    gridbench report found/summary.json --out plain.html
    (($(count 'faf3e3\|5f6b7a' drawn.html) > 0 && $(count 'faf3e3\|5f6b7a' plain.html) == 0))
}

@test "trouble leaves an earlier report as it was" {
    echo earlier >report.html
    head -c 200 "$FIXTURE" >damaged.json
    expect 2 gridbench report "$FIXTURE" damaged.json --out report.html
    stderr_has damaged.json
    expect 2 env PATH="$GRIDBENCH_BUILD/bin" gridbench report "$FIXTURE" --out report.html
    stderr_has 'apt install gnuplot-nox'
    [[ $(<report.html) == earlier ]]
    cp "$FIXTURE" results.json
    expect 2 gridbench report results.json --out results.json
    expect 2 gridbench report --out results.json "$FIXTURE"
    cmp results.json "$FIXTURE"
    run -2 bash -c 'gridbench report results.json --format md >/dev/full'
}
