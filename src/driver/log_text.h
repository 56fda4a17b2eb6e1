/* Splits the text of an input log or a hash log into lines and words, in place. */
#pragma once

#include <string.h>

/* Cuts the first line off the text, and returns it without its line break. */
static inline char *cut_line(char **text) {
    char *line = *text, *end = line + strcspn(line, "\r\n");
    *text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != 0);
    *end = 0;
    return line;
}

/* Cuts the first word off the line, and returns it. At the end of the line it returns "". */
static inline char *cut_word(char **line) {
    char *word = *line + strspn(*line, " \t"), *end = word + strcspn(word, " \t");
    *line = end + (*end != 0);
    *end = 0;
    return word;
}
