# For the tests that run the programs in tests/programs.
PROGRAMS=$GRIDBENCH_SOURCE/tests/programs

# Compiles each named C file once for the whole run, onto PATH.
compile_programs() {
    for name in "$@"; do
        cc -O2 -o "$BATS_FILE_TMPDIR/$name" "$PROGRAMS/$name.c"
    done
    export PATH="$BATS_FILE_TMPDIR:$PATH"
}

need() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# lava_test NAME: writes NAME.in and NAME.ans, a map on which lava has to flow up.
lava_test() {
    mkdir -p "$(dirname "$1")"
    printf '3 1\n191\n111\n999\n' >"$1.in"
    printf '*9*\n***\n999\n' >"$1.ans"
}

# open_lava_test NAME SIDE: the same for a map that is flooded whole.
open_lava_test() {
    mkdir -p "$(dirname "$1")"
    awk -v side="$2" 'BEGIN {
        print side, 1
        while (length(row) < side) row = row 1
        for (i = 0; i < side; i++) print row
    }' >"$1.in"
    tail -n +2 "$1.in" | tr 1 '*' >"$1.ans"
}
