/* A program's output: the count on one line, and the moves on the next with a space between. */
#include "solvers/floodit/problem.h"
#include "solvers/format/character.h"

enum { LONGEST_NUMBER = 9 };

typedef struct word {
    const char *gap, *start, *end; /* white space runs from `gap` to `start` */
} word;

static bool is_space(char byte) {
    return gb_is_blank(byte) || byte == '\n';
}

static bool next_word(word *word, const char *end) {
    const char *at = word->gap = word->end;
    while (at < end && is_space(*at)) {
        at++;
    }
    for (word->start = at; at < end && !is_space(*at);) {
        at++;
    }
    word->end = at;
    return word->start < end;
}

static bool read_number(word word, size_t *number) {
    ptrdiff_t length = word.end - word.start;
    *number = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (!gb_is_digit(*at)) {
            return false;
        }
        *number = *number * 10 + (size_t)(*at - '0');
    }
    return length <= LONGEST_NUMBER && (length == 1 || *word.start != '0');
}

/* What is wrong with the white space before a move, or null. */
static const char *gap_fault(word word, size_t move) {
    size_t length = (size_t)(word.start - word.gap);
    if (move > 1) {
        return length == 1 && *word.gap == ' '
                   ? NULL
                   : "the moves should be on one line, with one space between them";
    }
    return memchr(word.gap, '\n', length) == word.start - 1
               ? NULL
               : "the moves should start at the beginning of the line after the count";
}

static gb_ruling refuse_move(word word, size_t move, size_t count, int colours, gb_message *why) {
    gb_name name = gb_name_word(word.start, word.end);
    if (move > count) {
        gb_message_set(why, "extra output after the last move: '%s'", name.text);
    } else {
        gb_message_set(why, "move %zu is '%s', but the colours are 0 to %d", move, name.text,
                       colours - 1);
    }
    return GB_WRONG;
}

gb_ruling gb_floodit_read_answer(const gb_problem *problem, const gb_grid *input, gb_span text,
                                 gb_dialect dialect, gb_text *answer, gb_message *why) {
    (void)problem, (void)dialect;
    const char *end = text.bytes + text.length;
    word word = {.end = text.bytes};
    size_t count = 0;
    if (!next_word(&word, end)) {
        gb_message_set(why, "the output is empty, but should start with the number of moves");
        return GB_WRONG;
    }
    if (!read_number(word, &count)) {
        gb_message_set(why, "the output should start with the number of moves, not '%s'",
                       gb_name_word(word.start, word.end).text);
        return GB_WRONG;
    }
    const char *fault = word.gap < word.start ? "white space comes before the count" : NULL;
    size_t moves = 0;
    while (next_word(&word, end)) {
        size_t colour = 0;
        moves++;
        if (!read_number(word, &colour) || colour >= (size_t)input->numbers[0]) {
            return refuse_move(word, moves, count, input->numbers[0], why);
        }
        gb_text_append(answer, &(unsigned char){(unsigned char)colour}, 1);
        fault = fault ? fault : gap_fault(word, moves);
    }
    if (moves != count) {
        gb_message_set(why, "the count says %zu move%s, but the output lists %zu", count,
                       gb_plural(count), moves);
        return GB_WRONG;
    }
    if (answer->failed) {
        gb_message_set(why, "%s", gb_status_text(GB_OUT_OF_MEMORY));
        return GB_CHECKER_FAILED;
    }
    gb_message_set(why, "%s", fault ? fault : "");
    return fault ? GB_WRONG_WHITESPACE : GB_RIGHT;
}
