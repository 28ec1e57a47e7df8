# Runs the ```sh blocks of each page, in order, in a folder that holds a copy of the examples.
load common

# A line that ends in "# exits N" must exit with that status.
script_of() {
    # shellcheck disable=SC2016 # the $ signs are for sed and for the generated script
    sed -n '/^```sh$/,/^```$/{/^```/d;p}' "$1" |
        sed -E 's/^(.*[^ ]) +# exits ([0-9])$/\1 \&\& ended=0 || ended=$?; test $ended = \2/'
}

@test "the commands that the manual shows work" {
    pages_with_commands=0
    for page in "$GRIDBENCH_SOURCE"/README.md "$GRIDBENCH_SOURCE"/docs/*.md; do
        script=$(script_of "$page")
        [[ -n $script ]] || continue
        folder=$(mktemp -d -p .)
        mkdir "$folder/docs"
        cp -r "$GRIDBENCH_SOURCE/docs/examples" "$folder/docs"
        echo "running $page"
        (cd "$folder" && bash -exc "$script" </dev/null)
        pages_with_commands=$((pages_with_commands + 1))
    done
    ((pages_with_commands > 0))
}

@test "every link in the manual leads to a file" {
    for page in "$GRIDBENCH_SOURCE"/README.md "$GRIDBENCH_SOURCE"/docs/*.md; do
        while read -r target; do
            echo "$page links to $target"
            [[ -e $(dirname "$page")/$target ]]
        done < <(grep -oP '\]\(\K(?!https?:|#)[^)#]+' "$page")
    done
}
