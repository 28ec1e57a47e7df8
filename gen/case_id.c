/* Recipes as text: PROBLEM:FAMILY:ROWSxCOLS:SEED, then :KEY=VALUE for each parameter that is set.
 */
#include "gen/gen.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_integer(const char *text, int least, int most, int *value) {
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < least || number > most) {
        return false;
    }
    *value = (int)number;
    return true;
}

/* Reads 0.6, .6 or 60%, to the nearest thousandth. */
static bool read_density(const char *text, int *density) {
    char *end = NULL;
    double value = strtod(text, &end);
    bool percent = *end == '%';
    value *= percent ? GEN_FULL_DENSITY / 100 : GEN_FULL_DENSITY;
    if (end == text || end[percent] || !(value >= 0 && value <= GEN_FULL_DENSITY)) {
        return false;
    }
    *density = ((int)(2 * value) + 1) / 2;
    return true;
}

static bool has_key(const char *assignment, const char *key) {
    size_t length = strlen(key);
    return strncasecmp(assignment, key, length) == 0 && assignment[length] == '=';
}

static bool set_integer(const gen_number *number, const char *text, int *value, gb_message *why) {
    if (!read_integer(text, number->least, number->largest, value)) {
        gb_message_set(why, "%s must be a whole number from %d to %d, not '%s'", number->name,
                       number->least, number->largest, text);
        return false;
    }
    return true;
}

static void refuse_key(const gen_domain *domain, const char *assignment, gb_message *why) {
    gb_text keys = {0};
    for (size_t i = 0; i < domain->number_count; i++) {
        gb_text_printf(&keys, "%s, ", domain->numbers[i].name);
    }
    gb_message_set(why, "'%.60s' sets no parameter of %s: write KEY=VALUE, where KEY is %.*s%s",
                   assignment, domain->name, (int)keys.length, gb_text_span(&keys).bytes,
                   "density or orientation");
    gb_text_free(&keys);
}

bool gen_set_parameter(const gen_domain *domain, gen_recipe *recipe, const char *assignment,
                       gb_message *why) {
    static const gen_number orientation = {"orientation", 0, 0, GEN_ORIENTATIONS - 1};
    const char *equals = strchr(assignment, '=');
    for (size_t i = 0; i < domain->number_count; i++) {
        const gen_number *number = &domain->numbers[i];
        bool american = strcmp(number->name, "colours") == 0 && has_key(assignment, "colors");
        if (has_key(assignment, number->name) || american) {
            return set_integer(number, equals + 1, &recipe->numbers[i], why);
        }
    }
    if (has_key(assignment, orientation.name)) {
        return set_integer(&orientation, equals + 1, &recipe->orientation, why);
    }
    if (!has_key(assignment, "density")) {
        refuse_key(domain, assignment, why);
        return false;
    }
    if (!read_density(equals + 1, &recipe->density)) {
        gb_message_set(why, "density must be from 0 to 1, as in 0.6 or 60%%, not '%s'", equals + 1);
        return false;
    }
    return true;
}

void gen_write_id(const gen_domain *domain, const gen_recipe *recipe, char id[GEN_ID_SIZE]) {
    gb_text text = {0};
    gb_text_printf(&text, "%s:%s:%zux%zu:%" PRIu64, domain->name, recipe->family->name,
                   recipe->rows, recipe->cols, recipe->seed);
    for (size_t i = 0; i < domain->number_count; i++) {
        if (recipe->numbers[i] != GEN_UNSET) {
            gb_text_printf(&text, ":%s=%d", domain->numbers[i].name, recipe->numbers[i]);
        }
    }
    if (recipe->family->uses_density && recipe->density != GEN_UNSET) {
        gb_text_printf(&text, ":density=%g", (double)recipe->density / GEN_FULL_DENSITY);
    }
    if (recipe->family->uses_orientation && recipe->orientation != GEN_UNSET) {
        gb_text_printf(&text, ":orientation=%d", recipe->orientation);
    }
    snprintf(id, GEN_ID_SIZE, "%.*s", (int)text.length, gb_text_span(&text).bytes);
    gb_text_free(&text);
}

/* Reads all of a field, which may be missing, as digits. */
static bool read_digits(const char *field, uint64_t *value) {
    if (!field || !isdigit((unsigned char)*field)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *value = strtoull(field, &end, 10);
    return !*end && errno == 0;
}

static bool read_recipe(const gen_domain *domain, const char *id, char **fields, gen_recipe *recipe,
                        gb_message *why) {
    const char *problem = strsep(fields, ":");
    const char *name = strsep(fields, ":");
    uint64_t rows = 0;
    uint64_t cols = 0;
    uint64_t seed = 0;
    if (!read_digits(strsep(fields, "x"), &rows) || !read_digits(strsep(fields, ":"), &cols) ||
        !read_digits(strsep(fields, ":"), &seed)) {
        gb_message_set(why, "'%.100s' is no case ID: one looks like %s:noise:8x8:1", id,
                       domain->name);
    } else if (strcmp(problem, domain->name) != 0) {
        gb_message_set(why, "that case is one of %.60s, not of %s", problem, domain->name);
    } else if (!gen_find_family(domain, name)) {
        gb_message_set(why, "%s has no family '%s'", domain->name, name);
    } else if (!gen_size_fits(domain, rows, cols)) {
        gb_message_set(why, "a case of %s is from %zux%zu to %zu a side", domain->name,
                       domain->least_rows, domain->least_cols, domain->largest_side);
    } else {
        *recipe = gen_plain_recipe(gen_find_family(domain, name), rows, cols, seed);
        return true;
    }
    return false;
}

bool gen_read_id(const gen_domain *domain, const char *id, gen_recipe *recipe, gb_message *why) {
    char copy[GEN_ID_SIZE];
    if (snprintf(copy, sizeof copy, "%s", id) >= GEN_ID_SIZE) {
        gb_message_set(why, "a case ID has fewer than %d characters", GEN_ID_SIZE);
        return false;
    }
    char *fields = copy;
    bool valid = read_recipe(domain, id, &fields, recipe, why);
    while (valid && fields) {
        valid = gen_set_parameter(domain, recipe, strsep(&fields, ":"), why);
    }
    return valid;
}
