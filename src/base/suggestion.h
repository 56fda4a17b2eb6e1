/* The "did you mean" of an error message. */
#pragma once

#include "base/short_string.h"

enum { LONGEST_SUGGESTED = 64 };

/* Finds the closest match for a misspelt word. Set `word`, leave the rest zeroed, and call
 * suggestion_consider for each candidate. */
typedef struct Suggestion {
    const char *word;
    char best[LONGEST_SUGGESTED + 1]; /* Empty until a candidate is close enough. */
    int distance;                     /* The edit distance from `word` to `best`. */
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* Makes the candidate the best, however it is spelt, unless another has been insisted on. */
void suggestion_insist(Suggestion *suggestion, const char *candidate);
/* Returns `; did you mean "best"?`, or an empty string if no candidate was close enough. */
ShortString format_suggestion(const Suggestion *suggestion);
