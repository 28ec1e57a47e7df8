# Installs the build under test, and moves it, as a package would. scripts/check-install does more.
load common

setup_file() {
    cmake --install "$GRIDBENCH_BUILD" --prefix "$BATS_FILE_TMPDIR/first" >/dev/null
    export prefix=$BATS_FILE_TMPDIR/moved example=$GRIDBENCH_SOURCE/docs/examples/library
    mv "$BATS_FILE_TMPDIR/first" "$prefix"
    export PKG_CONFIG_PATH
    PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name gridbench.pc)")
}

skip_under_sanitizers() {
    if grep -q '^CMAKE_C_FLAGS:.*-fsanitize' "$GRIDBENCH_BUILD/CMakeCache.txt"; then
        skip "a plain program cannot link a sanitized library"
    fi
}

runs_the_example() {
    expect 0 "$1"
    [[ $output == $'**9\n9**\n19*' ]]
}

@test "the installed program finds its private files" {
    expect 0 "$prefix/bin/gridbench" list
    output_has lava
    diff <(ls "$GRIDBENCH_BUILD/libexec/gridbench") <(ls "$prefix/libexec/gridbench")
}

@test "no installed text names the source, the build or the first prefix" {
    expect 1 grep -rlIF -e "$GRIDBENCH_SOURCE" -e "$GRIDBENCH_BUILD" -e "$BATS_FILE_TMPDIR" "$prefix"
}

@test "the shared library exports the header's calls and nothing else" {
    diff <(grep -oP '^GB_API .*?\Kgb_\w+(?=\()' "$prefix/include/gridbench.h" |
        grep -v gb_plugin_v1 | sort) \
        <(nm -D --defined-only -j "$PKG_CONFIG_PATH/../libgridbench.so" | sort)
}

@test "the static library keeps to its prefix" {
    skip_under_sanitizers
    expect 1 grep -Ev '^(gb_|\.gomp_critical_user_gb_|.*:$|$)' \
        <(nm -g --defined-only -j "$PKG_CONFIG_PATH/../libgridbench.a")
}

@test "pkg-config links C, C++ and a static program" {
    skip_under_sanitizers
    read -ra shared < <(pkg-config --cflags --libs gridbench)
    read -ra static < <(pkg-config --cflags --libs --static gridbench)
    cc -std=c99 -Wall -Wextra -pedantic -Werror "$example/main.c" "${shared[@]}" -o c
    c++ -x c++ -std=c++11 -Wall -Wextra -pedantic -Werror "$example/main.c" "${shared[@]}" -o cpp
    cc -static "$example/main.c" "${static[@]}" -o static
    for program in c cpp static; do
        runs_the_example "./$program"
    done
}

@test "find_package links both libraries" {
    skip_under_sanitizers
    cmake -S "$example" -B . -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build .
    runs_the_example ./example
    runs_the_example ./example-static
    expect 1 grep -q libgridbench <(ldd example-static)
}

@test "the man page has every command's options" {
    page=$(sed 's/\\-/-/g' "$prefix/share/man/man1/gridbench.1")
    for command in solve compare; do
        contains "$page" "gridbench $command"
        for option in $(gridbench "$command" --help | grep -oP '^  \K--\S+'); do
            contains "$page" "$option"
        done
    done
}

# offers WORD...: what bash would offer for the last word.
offers() {
    # shellcheck disable=SC1091 # generated
    source "$prefix/share/bash-completion/completions/gridbench"
    # shellcheck disable=SC2034 # read by _gridbench
    COMP_WORDS=(gridbench "$@") COMP_CWORD=$#
    _gridbench
    echo "${COMPREPLY[*]}"
}

@test "bash completes commands, options, problems, variants and families" {
    [[ $(offers comp) == compare ]]
    [[ $(offers compare --thr) == --threshold ]]
    [[ $(offers solve flow) == flowers ]]
    [[ $(offers compare --problem la) == lava ]]
    [[ $(offers solve floodit --variant i) == iddfs ]]
    [[ $(offers gen lava --family spir) == spiral ]]
    [[ $(offers solve lava "") == "" ]]
}
