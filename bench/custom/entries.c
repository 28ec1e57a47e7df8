#include "bench/custom/entries.h"

#include "solvers/format/scanner.h"

#include <ini.h>

/* inih would take a semicolon for a comment, where it may be a cell's symbol. */
#define HIDDEN_SEMICOLON "\x01"

const char *const fixed_keys[] = {
    "name",       "summary",   "header",  "rows",       "cols",         "size",
    "open",       "walls",     "markers", "border",     "separator",    "cases",
    "most-cases", "reference", "checker", "time-limit", "memory-limit", NULL};

typedef struct source {
    gb_scanner scanner;
    size_t line;
    GPtrArray *entries;
    bool refused;
} source;

bool refuse_entry(const entry *entry, gb_message *why, const char *format, ...) {
    *why = (gb_message){.line = entry ? entry->line : 0};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

char *usual_name(const char *word) {
    static const char *const synonyms[][2] = {
        {"height", "rows"}, {"width", "cols"},     {"columns", "cols"},         {"side", "size"},
        {"wall", "walls"},  {"marker", "markers"}, {"max-cases", "most-cases"}, {"cells", "open"},
        {"symbols", "open"}};
    char *name = g_strdelimit(g_ascii_strdown(word, -1), "_ ", '-');
    for (size_t i = 0; i < GB_COUNT(synonyms); i++) {
        if (strcmp(name, synonyms[i][0]) == 0) {
            g_free(name);
            return g_strdup(synonyms[i][1]);
        }
    }
    return name;
}

GStrv split_words(const char *text, const char *separators) {
    GStrv words = g_strsplit_set(text, separators, -1);
    size_t kept = 0;
    for (char **word = words; *word; word++) {
        if (**word) {
            words[kept++] = *word;
        } else {
            g_free(*word);
        }
    }
    words[kept] = NULL;
    return words;
}

const entry *find_entry(const GPtrArray *entries, const char *key) {
    for (size_t i = 0; i < entries->len; i++) {
        const entry *candidate = entries->pdata[i];
        if (strcmp(candidate->key, key) == 0) {
            return candidate;
        }
    }
    return NULL;
}

static char *plain_value(const char *written) {
    char *value = g_strdup(written);
    char quote = '\0';
    for (char *at = value; *at; at++) {
        if (!quote && strchr("#;", *at) && (at == value || at[-1] == ' ')) {
            *at = '\0';
            break;
        }
        if (*at == quote) {
            quote = '\0';
        } else if (!quote && strchr("\"'", *at) && strchr(at + 1, *at)) {
            quote = *at;
        }
    }
    size_t length = strlen(g_strchomp(value));
    if (length > 1 && strchr("\"'", *value) && strchr(value + 1, *value) == value + length - 1) {
        memmove(value, value + 1, length - 2);
        value[length - 2] = '\0';
    }
    return value;
}

static void free_entry(void *pointer) {
    entry *entry = pointer;
    g_free(entry->key);
    g_free(entry->value);
    g_free(entry->written);
    g_free(entry);
}

static int add_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    source *source = context;
    entry *added = g_new(entry, 1);
    char *written = g_strdelimit(g_strdup(value), HIDDEN_SEMICOLON, ';');
    *added = (entry){usual_name(key), plain_value(written), written, source->line};
    const entry *earlier = find_entry(source->entries, added->key);
    g_ptr_array_add(source->entries, added);
    if (earlier) {
        refuse_entry(added, source->scanner.why, "%s is already set on line %zu", added->key,
                     earlier->line);
        source->refused = true;
    }
    return true;
}

static gb_status check_characters(gb_scanner scanner) {
    for (size_t length = 0; scanner.at < scanner.line_end; scanner.at += length) {
        length = gb_character_length(scanner.at, scanner.line_end);
        if (length == 0 || (g_ascii_iscntrl(*scanner.at) && !gb_is_blank(*scanner.at))) {
            return gb_refuse_character(&scanner, "KEY = VALUE");
        }
    }
    return GB_OK;
}

/* Text pasted from a page or a word processor has these in place of what was typed. */
static void straighten(GString *line) {
    static const char *const plain[][2] = {{"\t", " "}, {"\r", " "}, {"\xC2\xA0", " "},
                                           {"“", "\""}, {"”", "\""}, {"‘", "'"},
                                           {"’", "'"},  {"…", ".."}, {"−", "-"}};
    for (size_t i = 0; i < GB_COUNT(plain); i++) {
        g_string_replace(line, plain[i][0], plain[i][1], 0);
    }
}

/* Hands inih a line without its indent, which it would take for a continuation. */
static char *next_line(char *buffer, int size, void *context) {
    source *source = context;
    gb_scanner *scanner = &source->scanner;
    if (source->refused || !gb_next_line(scanner)) {
        return NULL;
    }
    source->line++;
    g_autoptr(GString) line = g_string_new_len(scanner->at, scanner->line_end - scanner->at);
    straighten(line);
    const char *text = g_strstrip(line->str);
    bool is_comment = *text == '#' || *text == ';';
    if (!is_comment && check_characters(*scanner) != GB_OK) {
        source->refused = true;
    } else if (g_strlcpy(buffer, is_comment ? "" : text, (size_t)size) + 1 >= (size_t)size) {
        gb_refuse(scanner, "the line is longer than %d bytes", size - 2);
        source->refused = true;
    }
    return source->refused ? NULL : g_strdelimit(buffer, ";", HIDDEN_SEMICOLON[0]);
}

GPtrArray *read_entries(gb_span text, gb_message *why) {
    enum { LONGEST_FILE = 64 << 10 };
    if (text.length > LONGEST_FILE) {
        gb_message_set(why, "it is too long to be a problem file");
        return NULL;
    }
    source source = {gb_scan(text, why), .entries = g_ptr_array_new_with_free_func(free_entry)};
    int bad_line = ini_parse_stream(next_line, &source, add_entry, &source);
    if (bad_line != 0) {
        gb_message_set(why, "expected KEY = VALUE, as in a problem file's 'header = rows cols'");
        why->line = (size_t)MAX(bad_line, 0);
    }
    if (bad_line != 0 || source.refused) {
        g_clear_pointer(&source.entries, g_ptr_array_unref);
    }
    return source.entries;
}
