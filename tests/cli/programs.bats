# How a PROGRAM is built, run and cleaned up after.
load common
load programs

setup_file() {
    compile_programs lava unruly
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    lava_test set/1
    mkdir tmp
    export TMPDIR=$PWD/tmp
}

passes() {
    expect 0 gridbench judge lava --tests set "$@"
}

# passes_at_full_size TOOL FILE: under an awkward name, too.
passes_at_full_size() {
    need "$1"
    open_lava_test set/2 500
    cp "$2" "./-my solução.${2##*.}"
    passes "./-my solução.${2##*.}"
    stderr_has "$1"
}

@test "Python" { passes_at_full_size python3 "$GRIDBENCH_SOURCE/docs/examples/lava/right.py"; }
@test "Java" { passes_at_full_size javac "$PROGRAMS/right/lava.java"; }
@test "JavaScript" { passes_at_full_size node "$PROGRAMS/right/lava.js"; }
@test "Rust" { passes_at_full_size rustc "$PROGRAMS/right/lava.rs"; }
@test "Go" { passes_at_full_size go "$PROGRAMS/right/lava.go"; }

@test "C++" {
    expect 1 gridbench judge lava --tests set "$GRIDBENCH_SOURCE/docs/examples/lava/buggy.cpp"
    output_has "row 1, column 3 is '1', but should be '*'"
}

@test "jq gets the JSON dialect by itself, beside a program that does not" {
    need jq
    mkdir gardens
    printf '*  \n' >gardens/1.in
    printf '*1 \n' >gardens/1.ans
    expect 0 gridbench judge flowers --tests gardens "$PROGRAMS/right/flowers.jq" "$PROGRAMS/flowers.c"
    expect 0 gridbench fuzz flowers "$PROGRAMS/right/flowers.jq" --cases 24
    echo '[]' >nothing.jq
    expect 1 gridbench fuzz flowers nothing.jq --family noise --size 1 --out found
    [[ $(<found/failure.ans) == '["'?'"]' || $(<found/failure.ans) == '[""]' ]]
}

@test "a search with no pruning, in Python, is given only boards that it can solve" {
    need python3
    expect 0 gridbench fuzz floodit "$PROGRAMS/right/floodit.py" --cases 40
}

@test "a sanitizer build runs within the memory limit" {
    cc -fsanitize=address -o checked "$PROGRAMS/lava.c" || skip "AddressSanitizer is not installed"
    passes ./checked --memory-limit 64M
}

@test "the compiler's errors are shown" {
    echo 'int main(void) { return undeclared_name; }' >broken.c
    expect 2 gridbench fuzz lava broken.c
    stderr_has "undeclared_name"
    stderr_has "broken.c does not compile"
}

@test "a missing compiler gets what to install" {
    touch main.rs
    PATH=$GRIDBENCH_BUILD/bin:$PWD/tmp "$GRIDBENCH_BUILD/bin/gridbench" fuzz lava main.rs 2>said || [[ $? -eq 2 ]]
    contains "$(<said)" "apt install rustc"
}

@test "what cannot be run gets its cause" {
    echo notes >notes.txt
    mkdir empty
    local -A causes=([notes.txt]="neither executable nor a source file" [absent.c]="no such file"
        [empty]="no Makefile" ["lava | cat"]="without a shell" ["lava 'x"]="open quote")
    for program in "${!causes[@]}"; do
        expect 2 gridbench fuzz lava "$program"
        stderr_has "${causes[$program]}"
    done
}

@test "a Makefile is built in a copy, whatever stale files came with it" {
    need make
    mkdir -p "my work/bin"
    cp "$PROGRAMS"/{lava.c,bug.h} "my work"
    printf 'bin/solver: lava.o\n\tcc -o bin/solver lava.o\n' >"my work/Makefile"
    touch "my work/lava.o"
    cp "$BATS_FILE_TMPDIR/unruly" "my work/bin/solver"
    cp "$BATS_FILE_TMPDIR/unruly" "my work/a.out"
    install /dev/null "my work/test.sh"
    before=$(find "my work" -type f -exec cksum {} +)
    passes "my work"
    [[ $(find "my work" -type f -exec cksum {} +) == "$before" ]]
}

@test "relative paths in a command work from the scratch folder" {
    mkdir -p "sub folder" && cp "$BATS_FILE_TMPDIR/lava" "sub folder/solve"
    echo 'touch litter; exec lava' >script.sh
    passes "sub folder/solve" "'sub folder/solve' none" "sh script.sh" \
        -- sh -c 'cat | "./sub folder/solve" && test -f script.sh'
    [[ ! -e litter ]]
    cd "sub folder"
    expect 0 gridbench judge lava --tests ../set solve "sh ../script.sh"
}

@test "each limit has its own verdict" {
    expect 1 gridbench judge lava --tests set --format csv --time-limit 500ms --memory-limit 20M \
        --stack-limit 1M "unruly "{spin,sleep,"hold 30","stack 2"}
    output_has "unruly spin,0,time limit"
    output_has "slept or waited"
    output_has "unruly hold 30,0,memory limit"
    output_has "unruly stack 2,0,crash"
}

@test "a program gets every core, though OpenMP binds our threads" {
    OMP_PROC_BIND=true passes -- sh -c "test \$(nproc) = $(nproc) && lava"
}

# eventually COMMAND...: retries for up to a minute.
eventually() {
    for ((try = 0; try < 1200; try++)); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

nothing_is_left() {
    [[ -z $(ls -A tmp) ]] || return
    while read -r id; do
        [[ ! -e /proc/$id ]] || return
    done <ids
}

@test "nothing outlives the harness, however it ends" {
    for signal in INT TERM KILL; do
        rm -f ids
        env --default-signal=INT gridbench fuzz lava --time-limit 0 \
            -- unruly daemon-and-sleep "$PWD/ids" 3>&- &
        eventually test -s ids
        kill "-$signal" $!
        wait $! || true
        [[ $signal != KILL ]] || eventually nothing_is_left
        nothing_is_left
    done
    expect 1 gridbench judge lava --tests set -- unruly daemon "$PWD/ids"
    nothing_is_left
}
