#include "bench/cli/commands.h"
#include "bench/core/task.h"

#include <stdio.h>

#define ENTRY "    %-18s "

static void print_variants(const gb_problem *problem) {
    if (problem->variant_count > 0) {
        puts("  Variants (--variant)");
    }
    for (size_t i = 0; i < problem->variant_count; i++) {
        const gb_variant *variant = &problem->variants[i];
        printf(ENTRY "%s%s\n", variant->name, variant->summary,
               variant == gb_default_variant(problem) ? " (default)" : "");
    }
}

static void print_family(const gen_family *family, bool is_default) {
    const char marks[] = {family->timed ? 't' : '-', family->uses_density ? 'd' : '-',
                          family->uses_orientation ? 'o' : '-', '\0'};
    printf(ENTRY "%s  %s%s\n", family->name, marks, family->summary,
           is_default ? " (default)" : "");
}

static void print_families(const gen_domain *domain) {
    puts("  Families (--family; t: timed by bench, d: has a density, o: has orientations)");
    for (size_t i = 0; i < domain->family_count; i++) {
        print_family(domain->families[i], i == 0);
    }
    print_family(gen_exhaustive_family(domain), false);
}

static void print_parameters(const gen_domain *domain) {
    puts("  Parameters (--param KEY=VALUE)");
    for (size_t i = 0; i < domain->number_count; i++) {
        const gen_number *number = &domain->numbers[i];
        printf(ENTRY "%d to %d\n", number->name, number->least, number->most);
    }
    if (domain->families[0]->uses_density) {
        printf(ENTRY "0 to 1\n", "density");
    }
    printf(ENTRY "0 to 7: add 1 to mirror left and right, 2 top and bottom, 4 to transpose\n",
           "orientation");
}

static void print_problem(const char *spec, const options *options) {
    task *task = task_open_without_reference(spec, options);
    const gen_domain *domain = task->domain;
    printf("%s: %s\n", task->problem->name, task->problem->summary);
    printf("  Sizes (--size): %zux%zu to %zux%zu by the statement, and up to %zu a side\n",
           domain->least_rows, domain->least_cols, domain->most_rows, domain->most_cols,
           domain->largest_side);
    print_variants(task->problem);
    print_families(domain);
    print_parameters(domain);
    task_free(task);
}

static exit_status run(const options *options) {
    if (options->operand_count > 0) {
        print_problem(options->operands[0], options);
        return EXIT_FINE;
    }
    for (const task *builtin = builtin_tasks; builtin->spec; builtin++) {
        fputs(builtin == builtin_tasks ? "" : "\n", stdout);
        print_problem(builtin->spec, options);
    }
    return EXIT_FINE;
}

const command list_command = {
    .name = "list",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "List the problems, with their variants and families",
    .details = "PROBLEM narrows it to one problem, and may be a problem file.",
    .example = "gridbench list lava",
    .options = (const option_spec[]){{0}},
    .run = run,
};
