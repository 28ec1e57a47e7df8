#include "bench/custom/problem_file.h"

#include "bench/core/files.h"
#include "bench/custom/problem.h"
#include "bench/programs/words.h"

#include <stdio.h>

#define USUAL_FILE "problem.ini"

typedef struct problem_file {
    custom_problem problem;
    draw_style style;
    char *path;
} problem_file;

/* Whether the cell stands, in this input, for numbers besides its own. */
static bool is_rounded(const wide_range *wide, const gb_grid *input, unsigned char cell) {
    size_t index = cell - wide->first_cell;
    return input->values && index < wide->count - 1 &&
           wide->numbers[index] + 1 < wide->numbers[index + 1];
}

/* Open cells are light and walls dark, in shades where there are several. Markers stand out. */
static cell_look look(const draw_style *style, const gb_grid *input, unsigned char cell) {
    const problem_file *file = (const void *)((const char *)style - offsetof(problem_file, style));
    const description *description = file->problem.description;
    const gen_symbols *kinds[] = {&description->rules.open, &description->rules.walls,
                                  &description->rules.markers};
    static const uint32_t lightest[] = {0xfaf3e3, 0x5f6b7a};
    static const size_t shades[] = {0x60, 0x40};
    for (size_t kind = 0; kind < GB_COUNT(kinds); kind++) {
        const unsigned char *found = memchr(kinds[kind]->cells, cell, kinds[kind]->count);
        if (found) {
            size_t index = (size_t)(found - kinds[kind]->cells);
            cell_look look = byte_look(' ', palette_colour((unsigned)index + 2));
            if (kind < GB_COUNT(lightest)) {
                size_t shade = index * shades[kind] / kinds[kind]->count;
                look.rgb = lightest[kind] - (uint32_t)shade * 0x010101;
            }
            if (description->spellings[cell][0] != ' ') {
                g_snprintf(look.label, sizeof look.label, "%s%s",
                           is_rounded(&description->wide, input, cell) ? "~" : "",
                           description->spellings[cell]);
            }
            return look;
        }
    }
    return byte_look(cell, palette_colour(0));
}

static char *beside(const char *path, const char *name) {
    g_autofree char *folder = g_path_get_dirname(path);
    bool stands = g_path_is_absolute(name) || strcmp(folder, ".") == 0;
    return stands ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

/* A PROGRAM whose paths start from the problem file's folder, or null if it is not there. */
static char *locate_program(const char *path, const entry *entry) {
    g_autofree char *file = beside(path, entry->value);
    if (g_file_test(file, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&file);
    }
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(entry->value, NULL, &words, NULL)) {
        return NULL;
    }
    g_autofree char *tool = strchr(words[0], '/') ? NULL : find_on_path(words[0]);
    for (char **word = words + (tool != NULL); *word; word++) {
        g_autofree char *neighbour = beside(path, *word);
        if (g_file_test(neighbour, G_FILE_TEST_IS_REGULAR)) {
            g_free(*word);
            *word = absolute_path(neighbour);
        } else if (word == words) {
            return NULL;
        }
    }
    return command_line(words);
}

static void require_program(const char *path, const entry *entry) {
    g_autofree char *spec = entry ? locate_program(path, entry) : NULL;
    if (entry && !spec) {
        gb_message why;
        refuse_entry(entry, &why,
                     "the %s '%s' is neither a file, counting from this file's "
                     "folder, nor a command",
                     entry->key, entry->value);
        fail_in_file(path, &why);
    }
}

static void prepare(const task *task, bool uses_own_reference) {
    const problem_file *file = task->source;
    const description *description = file->problem.description;
    require_program(file->path, uses_own_reference ? description->reference : NULL);
    require_program(file->path, description->checker);
    gb_message why;
    if (file->problem.checker && !checker_build(file->problem.checker, &why)) {
        why.line = description->checker->line;
        fail_in_file(file->path, &why);
    }
}

static void close_file(task *task) {
    problem_file *file = task->source;
    g_clear_pointer(&file->problem.checker, checker_free);
    description_free(file->problem.description);
    g_free(file->path);
    g_free(file);
}

/* The file's name less its extension, or its folder's where that name says nothing. */
static char *default_name(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    if (g_str_has_suffix(whole, "/" USUAL_FILE)) {
        g_autofree char *folder = g_path_get_dirname(whole);
        return g_path_get_basename(folder);
    }
    char *name = g_path_get_basename(whole);
    name[strcspn(name, ".")] = '\0';
    return name;
}

static description *read_description(const char *path) {
    g_autoptr(GBytes) text = read_file(path);
    g_autofree char *name = default_name(path);
    gb_message why;
    description *description = description_parse(span_of_bytes(text), name, &why);
    if (!description) {
        fail_in_file(path, &why);
    }
    return description;
}

static char *file_at(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR) ? g_build_filename(path, USUAL_FILE, NULL)
                                                 : g_strdup(path);
}

bool problem_file_is_sound(const char *path) {
    g_autofree char *file = file_at(path), *text = NULL;
    size_t length = 0;
    gb_message why;
    description *parsed =
        g_file_test(file, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(file, &text, &length, NULL)
            ? description_parse((gb_span){text, length}, "", &why)
            : NULL;
    bool sound = parsed;
    g_clear_pointer(&parsed, description_free);
    return sound;
}

static checker *open_checker(const char *path, const entry *entry) {
    g_autofree char *spec = entry ? locate_program(path, entry) : NULL;
    return entry ? checker_new(spec ? spec : entry->value) : NULL;
}

static void set_policy(const description *description, task_policy *policy) {
    const gen_domain *domain = &description->rules.domain;
    policy->program_side = MAX(domain->most_rows, domain->most_cols);
    if (description->time_limit > 0) {
        policy->time_limit = description->time_limit;
    }
    if (description->memory_limit > 0) {
        policy->memory_limit = description->memory_limit;
    }
}

void problem_file_load(const char *path, task *task, char **reference_spec) {
    problem_file *file = g_new0(problem_file, 1);
    task->source = file;
    file->path = file_at(path);
    description *description = read_description(file->path);
    file->problem =
        custom_problem_from(description, open_checker(file->path, description->checker));
    file->style.look = look;

    task->problem = &file->problem.base;
    task->domain = &description->rules.domain;
    task->style = &file->style;
    task->prepare = prepare;
    task->close = close_file;
    set_policy(description, &task->policy);
    *reference_spec =
        description->reference ? locate_program(file->path, description->reference) : NULL;
}
