load common

recorded=$GRIDBENCH_SOURCE/results/work-counts.json

gate() {
    gridbench compare "$1" "$2" --threshold 0%
}

@test "no kernel takes more steps than is recorded" {
    echo "If this is meant, re-record: gridbench bench --work --out results/work-counts.json"
    expect 0 gridbench bench --work --out now.json
    expect 0 gate "$recorded" now.json
}

@test "the gate sees one more step, and a count that has vanished" {
    jq '.benchmarks[0].work += 1' "$recorded" >worse.json
    expect 1 gate "$recorded" worse.json
    for change in 'del(.benchmarks[0])' '.benchmarks[0] |= del(.work) + {verdict: "skipped"}'; do
        jq "$change" "$recorded" >fewer.json
        run ! gate "$recorded" fewer.json
    done
}
