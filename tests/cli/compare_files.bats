load common

# record FILE FILTER: a result file of two benchmarks, changed by a jq filter.
record() {
    jq -n '
        def times(f): .samples_ns |= map(. * f) | .median_ns *= f;
        def entry(family): {problem: "lava", solver: "bitset", family: family, role: "variant",
            mode: "kernel", verdict: "accepted", rows: 5, cols: 5, threads: 1, cases: ["a"],
            samples_ns: [1000, 1004, 998, 1001, 997, 1002, 999], median_ns: 1000, work: 100};
        {format: "gridbench-results", version: 1, benchmarks: [entry("open"), entry("maze")],
         context: {date: "", gridbench: "", commit: "", compiler: "", flags: "", command: "",
            machine: {cpu: "a", architecture: "a", cpu_level: "a", system: "a", cores: 2}}}
        | '"$2" >"$1"
}

# against STATUS FILTER OPTION...
against() {
    record old.json .
    record new.json "$2"
    expect "$1" gridbench compare old.json new.json "${@:3}"
}

@test "times are judged against the threshold" {
    against 0 .
    against 0 '.benchmarks[0] |= times(1.02)'
    against 1 '.benchmarks[0] |= times(1.1)'
    output_has "1.100"
    against 0 '.benchmarks[0] |= times(1.1)' --threshold 20%
    against 3 '.benchmarks[0] |= times(1.05)'
    against 0 '.benchmarks[0] |= times(0.5)'
    output_has "1 faster, 1 same"
}

@test "a vanished benchmark fails, and a new one is listed" {
    against 1 'del(.benchmarks[1])'
    output_has "1 missing"
    against 1 '.benchmarks = []'
    against 0 '.benchmarks += [entry("comb")]'
    output_has "1 new"
    against 1 '.benchmarks[0] |= (del(.samples_ns, .median_ns) | .verdict = "skipped")'
    output_has "missing: NEW: skipped"
    against 1 '.benchmarks[0] |= (del(.samples_ns, .median_ns) | .verdict = "wrong answer")'
    output_has "wrong: NEW: wrong answer"
}

@test "no timing verdict across machines or inputs, or on too few samples" {
    against 3 '.benchmarks[0] |= times(2) | .context.machine.cpu = "b"'
    output_has "different machines"
    against 3 '.benchmarks[0] |= (times(2) | .samples_ns |= .[:4])'
    output_has "too few samples"
    against 3 '.benchmarks[0] |= (times(2) | .cases = ["b"])'
    output_has "different inputs"
}

@test "work is compared on any machine" {
    against 1 '.benchmarks[0].work = 120 | .context.machine.cpu = "b"'
    output_has "slower: work: 100 before, 120 now"
    against 1 '.benchmarks[0].work = 101' --threshold 0
    record counts.json '.benchmarks[] |= del(.samples_ns, .median_ns)'
    record elsewhere.json '.benchmarks[] |= del(.samples_ns, .median_ns) | .context.machine.cpu = "b"'
    expect 0 gridbench compare counts.json elsewhere.json --threshold 0
}

@test "names stay text in Markdown and JUnit" {
    against 1 '.benchmarks[0].family = "<b>|\u001b"' --markdown out.md --junit out.xml
    [[ $output != *$'\e'* ]]
    grep -F '&lt;b&gt;\|' out.md
    grep -F '**Failed at a threshold of 5%: 1 missing, 1 new, 1 same.**' out.md
    python3 -c '
import xml.etree.ElementTree as xml
suite = xml.parse("out.xml").find("testsuite")
assert (suite.get("tests"), suite.get("failures")) == ("3", "1")
assert suite[2].get("name").startswith("bitset <b>|")'
}

@test "bad files and failed writes are status 2" {
    against 2 '.version = 99'
    stderr_has "newer"
    against 2 . --markdown /dev/full
    against 2 . --out old.json
    stderr_has "is being compared"
    record empty.json '.benchmarks = []'
    expect 2 gridbench compare empty.json old.json
    stderr_has "holds no benchmarks"
}

@test "an output that cannot be written is refused first" {
    mkdir folder
    for option in --out --markdown --junit; do
        against 2 . "$option" folder
        [[ -z $output ]]
    done
}

@test "an output that leads to our own standard output is appended to it" {
    against 0 . --markdown -
    output_has "**Passed"
    echo earlier >log
    gridbench compare old.json new.json --markdown /dev/stdout >>log
    [[ $(<log) == earlier*"95% interval  verdict"*"**Passed"* ]]
}
