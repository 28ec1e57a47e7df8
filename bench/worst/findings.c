#include "bench/worst/findings.h"

#include "bench/report/printable.h"
#include "bench/report/units.h"

#include <math.h>
#include <stdio.h>

static short_text quantity_text(const gauge *gauge, double cost) {
    return gauge->for_memory ? bytes_text(cost) : time_text(cost * 1e9);
}

static void print_candidate(const gauge *gauge, const candidate *subject) {
    if (subject->reading_count == 0) {
        return;
    }
    short_text cost = quantity_text(gauge, gauge_cost(gauge, subject));
    g_autofree char *name = candidate_name(gauge, subject);
    printf("  %s%*s%s  %s\n", subject->cut_off ? "over" : "    ",
           MAX(10 - (int)text_width(cost.text), 1), "", cost.text, name);
}

static void print_finalists(const hunt *hunt) {
    printf("Finalists, measured again%s:\n",
           hunt_was_scaled_down(hunt) ? " (runs were long, so the search took a smaller size)"
                                      : "");
    print_candidate(&hunt->gauge, &hunt->mutant);
    for (size_t i = 0; i < MIN(hunt->chosen.family_count, FAMILY_FINALISTS); i++) {
        print_candidate(&hunt->gauge, &hunt->leaders[i]);
    }
}

static void print_growth(const hunt *hunt) {
    const growth *growth = &hunt->growth;
    printf("\nThe costliest family, by size:\n");
    for (size_t i = 0; i < growth->count; i++) {
        print_candidate(&hunt->gauge, &growth->points[i]);
    }
    double exponent = growth_exponent(&hunt->gauge, growth);
    if (isnan(exponent)) {
        printf("Growth: unknown; too few sizes stand out from the cost of starting. Try a larger "
               "--size or --time.\n");
    } else {
        printf("Growth: %s (cells^%.2f).\n", growth_name(exponent), exponent);
    }
}

static void print_estimate(const hunt *hunt) {
    const gauge *gauge = &hunt->gauge;
    double estimate = growth_estimate(gauge, &hunt->growth, &hunt->worst.recipe);
    if (estimate > gauge_cost(gauge, &hunt->worst)) {
        printf("By the growth above, a whole run would take about %s.\n",
               quantity_text(gauge, estimate).text);
    }
}

static void print_worst(const hunt *hunt) {
    const gauge *gauge = &hunt->gauge;
    const candidate *worst = &hunt->worst;
    printf("\nUniform noise, the median of %zu:\n", hunt->noise.reading_count);
    print_candidate(gauge, &hunt->noise);
    printf("Worst:\n");
    print_candidate(gauge, worst);
    double ratio = hunt_ratio_to_noise(hunt);
    if (!isnan(ratio)) {
        const candidate *rival = hunt_rival_of_noise(hunt);
        printf("At %zux%zu the worst takes %s%s× the %s of uniform noise.\n", rival->recipe.rows,
               rival->recipe.cols, rival->cut_off ? "at least " : "", figure_text(ratio).text,
               gauge->for_memory ? "memory" : "time");
    }
    if (gauge->for_memory && gauge_cost(gauge, worst) < RESOLUTION_BYTES) {
        printf("That is too little to measure well: Linux counts resident pages in batches.\n");
    }
    if (worst->cut_off) {
        printf("The run was stopped at a limit, so its answer is not checked.\n");
        print_estimate(hunt);
    }
    double limit = gauge->task->limits.cpu_seconds;
    if (!gauge->for_memory && limit > 0 && gauge_cost(gauge, worst) >= limit) {
        printf("It is past the time limit of %s.\n", round_time_text(limit * 1e9).text);
    }
}

void print_findings(const hunt *hunt) {
    const gauge *gauge = &hunt->gauge;
    g_autofree char *name = printable_copy(gauge->solver->name);
    if (gauge->fault != VERDICT_ACCEPTED) {
        g_autofree char *input = candidate_name(gauge, &gauge->faulty);
        g_autofree char *reason = printable_copy(gauge->reason.text);
        printf("FAILED %s on %s: %s: %s\n'gridbench fuzz' finds a small input that shows it.\n",
               name, input, verdict_name(gauge->fault), reason);
        return;
    }
    printf("%s: %s in %s runs\n\n", name, gauge->for_memory ? "peak memory" : "CPU time",
           count_text(gauge->runs).text);
    print_finalists(hunt);
    print_growth(hunt);
    print_worst(hunt);
}
