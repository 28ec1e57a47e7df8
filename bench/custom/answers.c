#include "bench/custom/answers.h"

#include "solvers/format/character.h"

#include <glib.h>

typedef struct cursor {
    const char *at, *end;
    size_t line;
} cursor;

/* A word, and the whitespace before it that counts. */
typedef struct word {
    gb_span text;
    gb_span indent; /* since the last word or the last newline */
    size_t line;
} word;

static word next_word(cursor *cursor) {
    const char *indent = cursor->at;
    for (; cursor->at < cursor->end && g_ascii_isspace(*cursor->at); cursor->at++) {
        if (*cursor->at == '\n') {
            cursor->line++;
            indent = cursor->at + 1;
        }
    }
    const char *start = cursor->at;
    while (cursor->at < cursor->end && !g_ascii_isspace(*cursor->at)) {
        cursor->at++;
    }
    return (word){
        {start, (size_t)(cursor->at - start)}, {indent, (size_t)(start - indent)}, cursor->line};
}

static bool same(gb_span a, gb_span b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

static gb_name name_from(gb_span text, size_t offset) {
    return gb_name_word(text.bytes + offset, text.bytes + text.length);
}

static void explain_words(word wanted, word got, gb_message *why) {
    enum { SHORT_WORD = 16 };
    size_t common = 0;
    while (common < MIN(wanted.text.length, got.text.length) &&
           wanted.text.bytes[common] == got.text.bytes[common]) {
        common++;
    }
    if (got.text.length == 0) {
        gb_message_set(why, "the output ends where line %zu should have '%s'", wanted.line,
                       name_from(wanted.text, 0).text);
    } else if (wanted.text.length == 0) {
        gb_message_set(why, "extra output on line %zu: '%s'", got.line,
                       name_from(got.text, 0).text);
    } else if (common < SHORT_WORD) {
        gb_message_set(why, "line %zu has '%s', but should have '%s'", got.line,
                       name_from(got.text, 0).text, name_from(wanted.text, 0).text);
    } else {
        gb_message_set(why, "line %zu has '%s' from character %zu of a word, but should have '%s'",
                       got.line, name_from(got.text, common).text, common + 1,
                       name_from(wanted.text, common).text);
    }
}

gb_ruling compare_answers(gb_span expected, gb_span actual, gb_message *why) {
    if (same(expected, actual)) {
        return GB_RIGHT;
    }
    expected = gb_without_byte_order_mark(expected); /* a saved answer may have one */
    cursor right = {expected.bytes, expected.bytes + expected.length, 1};
    cursor given = {actual.bytes, actual.bytes + actual.length, 1};
    gb_ruling ruling = GB_RIGHT;
    for (;;) {
        word wanted = next_word(&right);
        word got = next_word(&given);
        if (!same(wanted.text, got.text)) {
            explain_words(wanted, got, why);
            return GB_WRONG;
        }
        if (got.text.length == 0) {
            return ruling;
        }
        if (ruling == GB_RIGHT && wanted.line != got.line) {
            gb_message_set(why, "'%s' is on line %zu, but should be on line %zu",
                           name_from(got.text, 0).text, got.line, wanted.line);
            ruling = GB_WRONG_WHITESPACE;
        } else if (ruling == GB_RIGHT && !same(wanted.indent, got.indent)) {
            gb_message_set(why, "line %zu has the wrong blanks before '%s'", got.line,
                           name_from(got.text, 0).text);
            ruling = GB_WRONG_WHITESPACE;
        }
    }
}
