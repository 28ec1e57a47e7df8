load common
load programs

setup_file() {
    compile_programs lava flowers floodit unruly
}

refuses_set() {
    expect 2 gridbench judge lava lava --tests set
    stderr_has "$1"
    [[ -z $output ]]
}

@test "a class is judged to the end, whoever fails to compile" {
    lava_test set/1
    echo 'not C' >broken.c
    expect 1 gridbench judge lava broken.c lava "lava no-up" --tests set --out scores.csv --junit j.xml
    output_has "lava no-up: wrong answer on 1.in"
    [[ $(cut -d , -f 1-3 scores.csv) == "program,score,verdict
broken.c,0,compile error
lava,100,accepted
lava no-up,0,wrong answer" ]]
    [[ $(grep -c '<failure' j.xml) -eq 2 ]]
}

@test "a crash is quoted by the line that names its error" {
    lava_test set/1
    expect 1 gridbench judge lava --tests set -- sh -c 'printf "hello\nRangeError\n at go\n" >&2; exit 3'
    output_has $'exit status 3\n    it said: RangeError'
}

@test "a program that cannot be judged is our trouble, not its fault" {
    lava_test set/1
    expect 2 gridbench judge lava absent.c lava --tests set --format csv
    output_has "absent.c,0,not judged"
    output_has "lava,100,accepted"
}

@test "lava scores 20, 20 and 60 by size, and a folder counts as one" {
    lava_test set/1/a
    open_lava_test set/1/b 2
    open_lava_test set/2/a 11
    open_lava_test set/10/a 101
    lava_test set/sample/a
    expect 1 gridbench judge lava "lava no-up" "lava fixed-width" --tests set --format csv
    output_has "tests,1,2,10,sample,"
    output_has "lava no-up,80,wrong answer,3,5,0,20,60,0,"
    output_has "lava fixed-width,40,wrong answer,4,5,20,20,0,0,"
}

@test "floodit is all or nothing, with a remark on the method" {
    mkdir -p set/1 set/2
    printf '1 2\n2\n0 1\n' >set/1/1.in && printf '1\n1\n' >set/1/1.sol
    printf '1 1\n2\n0\n' >set/2/1.in && printf '0\n' >set/2/1.sol
    expect 1 gridbench judge floodit "floodit one-colour" --tests set
    [[ $output =~ "wrong answer"\ +0\ +1/2 ]]
    output_has "only a reader can check"
}

@test "the four naming schemes are read, in natural order" {
    need jq
    for name in 10 9 a b; do lava_test "set/$name"; done
    mv set/10.ans set/10.sol && mv set/9.ans set/9.out
    mv set/b.in set/in1 && mv set/b.ans set/out1
    echo wrong >set/a.out && touch set/{README,info.txt,._9.in}
    expect 0 gridbench judge lava lava --tests set --format json
    [[ $(jq -c '[.programs[0] | .score, .results[].test]' <<<"$output") == '[100,"9.in","10.in","a.in","in1"]' ]]
}

@test "programs get a clean input, however the files were saved" {
    mkdir set
    printf '\xef\xbb\xbfEntrada\r\n2, 1\r\n\r\n1 9\r\n1 1' >set/1.in
    printf '\xef\xbb\xbf*9 \r\n**\r\n\r\n' >set/1.ans
    printf '2 1\n19\n11\n' >clean
    expect 0 gridbench judge lava --tests set -- sh -c 'cmp - clean && lava <clean'
    expect 2 gridbench judge lava lava --tests set --strict
    stderr_has "set/1.in:1:"

    printf '*·.\n' >set/1.in && printf '*1.\n' >set/1.ans
    printf '*  \n' >clean
    expect 0 gridbench judge flowers --tests set -- sh -c 'cmp - clean && flowers <clean'
}

@test "broken and unpaired files are named" {
    refuses_set "cannot read the folder set"
    mkdir set
    refuses_set "set holds no tests"
    lava_test set/1 && rm set/1.ans
    refuses_set "set/1.in has no answer: expected 1.ans or 1.sol or 1.out"
    lava_test set/1 && touch set/out2
    refuses_set "set/out2 has no input: expected in2"
    rm set/out2 && printf '*9*\n**\n999\n' >set/1.ans
    refuses_set "set/1.ans: row 2 has 2 cells"
    printf '2 1\n11\n1x\n' >set/1.in
    refuses_set "set/1.in:3:2:"
}

@test "a wrong answer file is believed, with a warning; --ref needs none" {
    lava_test set/1
    printf '*91\n***\n999\n' >set/1.ans
    expect 1 gridbench judge lava lava --tests set
    stderr_has "set/1.ans differs from the answer of 'gridbench solve'"
    rm set/1.ans
    expect 0 gridbench judge lava lava --tests set --ref lava
}

@test "a group ends at its first run past a limit, at any -j" {
    for name in 1 2 3 4; do lava_test "set/$name"; done
    for jobs in 1 3; do
        expect 1 gridbench judge lava "unruly spin" --tests set --time-limit 20ms -j "$jobs" --junit j.xml
        [[ $(grep -c '<skipped' j.xml) -eq 3 ]]
    done
}

@test "a program's name stays text in a spreadsheet" {
    lava_test set/1
    cp "$BATS_FILE_TMPDIR/lava" '=SUM(1,"2")'
    expect 0 gridbench judge lava '=SUM(1,"2")' --tests set --format csv
    output_has $'\n'"\"'=SUM(1,\"\"2\"\")\",100,"
}

@test "bad usage and a failed write are exit status 2" {
    lava_test set/1
    expect 2 gridbench judge lava
    expect 2 gridbench judge lava lava --format cvs
    stderr_has "csv"
    expect 2 gridbench judge lava lava --tests set --size 5
    expect 2 sh -c 'gridbench judge lava lava --tests set >/dev/full'
}

@test "tests are also paired across folders and in other judges' names" {
    lava_test seed
    for pair in input/A_1:output/A_1 in/2.in:out/2.out input/input03.txt:output/output03.txt \
        in/4.in:in/4.ans 05:05.a T6.IN:T6.OUT lava.in.7a:lava.out.7a; do
        install -D seed.in "set/${pair%:*}"
        install -D seed.ans "set/${pair#*:}"
    done
    install -D /dev/null set/data/invalid_input/1.in
    expect 0 gridbench judge lava lava --tests set
    output_has "score  passed" # so no folder is a subtask
    output_has " 7/7"
    rm set/input/A_1
    expect 2 gridbench judge lava lava --tests set
    stderr_has "output/A_1 has no input"
}

@test "a Makefile is found inside an unpacked archive, but not among two" {
    lava_test set/1
    mkdir -p entry/work/lib
    cp "$PROGRAMS"/{lava.c,bug.h} entry/work
    printf 'lava: lava.c\n' | tee entry/work/lib/Makefile >entry/work/Makefile
    expect 0 gridbench judge lava entry --tests set
    cp -r entry/work entry/old
    expect 1 gridbench judge lava entry --tests set
    output_has "no Makefile of its own"
}
