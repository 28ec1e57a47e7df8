#include "bench/cli/manual.h"

#include <stdio.h>
#include <string.h>

static void print_option_names(const option_spec *spec, bool with_value) {
    for (; spec->name; spec++) {
        if ((spec->value_name != NULL) == with_value) {
            printf(" --%s", spec->name);
        }
    }
}

static void print_command_case(const command *command) {
    printf("    %s) switches='", command->name);
    print_option_names(command->options, false);
    print_option_names(common_options, false);
    printf("' valued='");
    print_option_names(command->options, true);
    print_option_names(common_options, true);
    printf("' problem=%s ;;\n", strstr(command->operands, "PROBLEM") ? "yes" : "");
}

void print_completion(const command *const *commands) {
    printf("# bash completion for gridbench\n_gridbench() {\n    local commands='");
    for (size_t i = 0; commands[i]; i++) {
        printf(" %s", commands[i]->name);
    }
    printf("'\n    local switches='' valued='' problem='' words=''\n"
           "    case ${COMP_WORDS[1]} in\n");
    for (size_t i = 0; commands[i]; i++) {
        print_command_case(commands[i]);
    }
    puts("    esac\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    if ((COMP_CWORD == 1)) || [[ $before == help ]]; then\n"
         "        words=\"$commands --help --version\"\n"
         "    elif [[ $word == -* ]]; then\n"
         "        words=\"$switches $valued\"\n"
         "    fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _gridbench gridbench");
}
