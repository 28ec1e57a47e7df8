# Loaded by every command-line test: each runs in its own empty folder, with gridbench on PATH.
# shellcheck disable=SC2154 # bats sets output, stderr and status
bats_require_minimum_version 1.7.0

PATH="$GRIDBENCH_BUILD/bin:$PATH"

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# expect STATUS COMMAND...: runs it, leaving standard output in $output and errors in $stderr.
expect() {
    run "-$1" --separate-stderr "${@:2}"
}

contains() {
    [[ $1 == *"$2"* ]] || {
        printf 'expected to find: %s\nin: %s\n' "$2" "$1"
        return 1
    }
}

output_has() {
    contains "$output" "$1"
}

stderr_has() {
    contains "$stderr" "$1"
}

need_public_data() {
    [[ -e $GRIDBENCH_DATA/$1 ]] || skip "the public data file $1 is absent"
}
