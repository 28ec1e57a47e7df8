#include "bench/cli/values.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_JOBS = 1024 };

typedef struct unit {
    const char *name;
    double scale;
} unit;

#define KIB 1024.0
#define MIB (1024 * KIB)
#define GIB (1024 * MIB)

static const unit time_units[] = {{"", 1},     {"us", 1e-6},    {"µs", 1e-6},   {"ms", 1e-3},
                                  {"s", 1},    {"sec", 1},      {"seconds", 1}, {"m", 60},
                                  {"min", 60}, {"minutes", 60}, {"h", 3600},    {NULL, 0}};
static const unit byte_units[] = {{"", MIB},    {"b", 1},    {"k", KIB},   {"kb", KIB},
                                  {"kib", KIB}, {"m", MIB},  {"mb", MIB},  {"mib", MIB},
                                  {"g", GIB},   {"gb", GIB}, {"gib", GIB}, {NULL, 0}};
static const unit fraction_units[] = {{"", 1}, {"%", 0.01}, {NULL, 0}};
static const unit count_units[] = {{"", 1}, {"k", 1e3}, {"m", 1e6}, {NULL, 0}};

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t");
}

/* A number that is not negative, then one of the units. */
static bool scan_quantity(const char *text, const unit *units, double *value) {
    static const double largest = 1e15;
    text = skip_blanks(text);
    if ((!isdigit((unsigned char)*text) && *text != '.') || strpbrk(text, "xX")) {
        return false;
    }
    char *end = NULL;
    double number = strtod(text, &end);
    for (; end != text && units->name; units++) {
        if (strcasecmp(skip_blanks(end), units->name) == 0) {
            *value = number * units->scale;
            return *value < largest;
        }
    }
    return false;
}

/* Reads digits and the blanks around them, and moves `text` past them. */
static bool scan_whole(const char **text, uint64_t *value) {
    const char *start = skip_blanks(*text);
    if (!isdigit((unsigned char)*start)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *value = strtoull(start, &end, 10);
    *text = skip_blanks(end);
    return errno == 0;
}

static bool skip_one_of(const char **text, const char *const *separators) {
    for (; *separators; separators++) {
        if (strncmp(*text, *separators, strlen(*separators)) == 0) {
            *text += strlen(*separators);
            return true;
        }
    }
    return false;
}

const char *read_switch(const char *text, void *field) {
    (void)text;
    *(bool *)field = true;
    return NULL;
}

const char *read_word(const char *text, void *field) {
    *(const char **)field = text;
    return *text ? NULL : "a name";
}

const char *read_words(const char *text, void *field) {
    word_list *list = field;
    do {
        text = skip_blanks(text);
        size_t length = strcspn(text, ",");
        if (length == 0 || length >= LONGEST_LIST_WORD || list->count == MOST_LIST_ITEMS) {
            return "up to 64 short names, with commas between them";
        }
        char *word = list->words[list->count++];
        memcpy(word, text, length);
        word[length] = '\0';
        for (char *end = word + length; isblank((unsigned char)end[-1]);) {
            *--end = '\0';
        }
        text += length;
    } while (*text++ == ',');
    return NULL;
}

const char *read_jobs(const char *text, void *field) {
    const char *rest = text;
    uint64_t jobs = 0;
    if (!scan_whole(&rest, &jobs) || *rest || jobs < 1 || jobs > MOST_JOBS) {
        return "a number from 1 to 1024";
    }
    *(int *)field = (int)jobs;
    return NULL;
}

const char *read_count(const char *text, void *field) {
    optional_count *count = field;
    count->given = true;
    const char *rest = text;
    if (scan_whole(&rest, &count->value) && !*rest) {
        return NULL;
    }
    double rounded = 0;
    if (scan_quantity(text, count_units, &rounded) && rounded == (double)(uint64_t)rounded) {
        count->value = (uint64_t)rounded;
        return NULL;
    }
    return "a whole number, such as 5000 or 1e6";
}

const char *read_sizes(const char *text, void *field) {
    static const char *const times[] = {"x", "X", "*", "×", NULL};
    static const char *const comma[] = {",", NULL};
    static const char expected[] = "a side or rows x columns, such as 500 or 20x30";
    size_list *list = field;
    const char *rest = text;
    do {
        uint64_t rows = 0;
        /* 1,000 is not the two sizes 1 and 0. */
        bool in_thousands = rest > text && rest[0] == '0' && isdigit((unsigned char)rest[1]);
        if (in_thousands || list->count == MOST_LIST_ITEMS || !scan_whole(&rest, &rows)) {
            return expected;
        }
        uint64_t cols = rows;
        if (skip_one_of(&rest, times) && !scan_whole(&rest, &cols)) {
            return expected;
        }
        list->sizes[list->count++] = (grid_size){rows, cols};
    } while (skip_one_of(&rest, comma));
    return *rest ? expected : NULL;
}

const char *read_seconds(const char *text, void *field) {
    optional_seconds *seconds = field;
    seconds->given = true;
    return scan_quantity(text, time_units, &seconds->value) ? NULL
                                                            : "a time, such as 1.5s, 500ms or 2m";
}

const char *read_duration(const char *text, void *field) {
    const char *expected = read_seconds(text, field);
    return expected || ((optional_seconds *)field)->value > 0 ? expected : "a time above 0";
}

const char *read_bytes(const char *text, void *field) {
    double bytes = 0;
    if (!scan_quantity(text, byte_units, &bytes) || bytes < 1) {
        return "an amount of memory, such as 256M or 1G";
    }
    *(size_t *)field = (size_t)bytes;
    return NULL;
}

const char *read_fraction(const char *text, void *field) {
    optional_fraction *fraction = field;
    fraction->given = true;
    /* A bare 5 could be 5% or 500%. */
    bool valid = scan_quantity(text, fraction_units, &fraction->value) &&
                 (fraction->value < 1 || strchr(text, '%'));
    return valid ? NULL : "a percentage, such as 5%";
}

const char *read_shard(const char *text, void *field) {
    static const char *const slash[] = {"/", NULL};
    shard *part = field;
    const char *rest = text;
    bool valid = scan_whole(&rest, &part->number) && skip_one_of(&rest, slash) &&
                 scan_whole(&rest, &part->count) && !*rest && part->number >= 1 &&
                 part->number <= part->count && part->count <= UINT16_MAX;
    return valid ? NULL : "I/N with I from 1 to N, such as 2/8";
}

bool word_list_has(const word_list *list, const char *word) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->words[i], word) == 0) {
            return true;
        }
    }
    return false;
}
