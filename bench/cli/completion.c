#include "bench/cli/manual.h"
#include "bench/core/task.h"

#include <stdio.h>
#include <string.h>

static void print_option_names(const option_spec *spec) {
    for (; spec->name; spec++) {
        printf(" --%s", spec->name);
    }
}

static void print_command_case(const command *command) {
    printf("    %s) options='", command->name);
    print_option_names(command->options);
    print_option_names(common_options);
    printf("' problem=%s ;;\n", strstr(command->operands, "PROBLEM") ? "yes" : "");
}

static void print_problem_case(const task *task) {
    printf("        %s) variants='", task->spec);
    for (size_t i = 0; i < task->problem->variant_count; i++) {
        printf(" %s", task->problem->variants[i].name);
    }
    printf("' families='");
    for (size_t i = 0; i < task->domain->family_count; i++) {
        printf(" %s", task->domain->families[i]->name);
    }
    printf("' ;;\n");
}

/* Where it offers nothing, bash falls back on file names. */
static const char choice[] =
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=''\n"
    "    [[ $word == = ]] && word=''\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    if ((COMP_CWORD == 1)) || [[ $before == help ]]; then\n"
    "        words=\"$commands --help --version\"\n"
    "    elif [[ $before == --variant ]]; then\n"
    "        words=$variants\n"
    "    elif [[ $before == --family ]]; then\n"
    "        words=$families\n"
    "    elif [[ $before == --problem || ($COMP_CWORD == 2 && $problem && $word != -*) ]]; then\n"
    "        words=$problems\n"
    "    elif [[ $word == -* ]]; then\n"
    "        words=$options\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n";

void print_completion(const command *const *commands) {
    printf("# bash completion for gridbench\n_gridbench() {\n    local commands='");
    for (size_t i = 0; commands[i]; i++) {
        printf(" %s", commands[i]->name);
    }
    printf("' problems='");
    for (const task *task = builtin_tasks; task->spec; task++) {
        printf(" %s", task->spec);
    }
    printf("'\n    local options='' problem='' variants='' families='' typed\n"
           "    case ${COMP_WORDS[1]} in\n");
    for (size_t i = 0; commands[i]; i++) {
        print_command_case(commands[i]);
    }
    printf("    esac\n    for typed in \"${COMP_WORDS[@]}\"; do\n        case $typed in\n");
    for (const task *task = builtin_tasks; task->spec; task++) {
        print_problem_case(task);
    }
    printf("        esac\n    done\n%s}\ncomplete -o default -F _gridbench gridbench\n", choice);
}
