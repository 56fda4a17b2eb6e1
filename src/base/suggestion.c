#include "base/suggestion.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"

/* Returns the number of edits that turn a into b. Swapping adjacent letters counts as one. */
static int edit_distance(const char *a, int rows, const char *b, int columns) {
    int cost[3][LONGEST_SUGGESTED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        int *row = cost[i % 3];
        const int *above = cost[(i + 2) % 3], *two_above = cost[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= columns; j++) {
            row[j] = row[j - 1] + 1;
            if (i == 0) continue;
            row[j] = min_i(row[j], min_i(above[j] + 1, above[j - 1] + (a[i - 1] != b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_i(row[j], two_above[j - 2] + 1);
        }
    }
    return cost[rows % 3][columns];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    const size_t length = strlen(suggestion->word), other = strlen(candidate);
    if (length > LONGEST_SUGGESTED || other > LONGEST_SUGGESTED) return;
    const int max = max_i(1, ((int)length + 1) / 3);
    if (abs((int)length - (int)other) > max) return;
    const int distance = edit_distance(suggestion->word, (int)length, candidate, (int)other);
    if (distance > max) return;
    if (*suggestion->best && distance >= suggestion->distance) return;
    snprintf(suggestion->best, sizeof suggestion->best, "%s", candidate);
    suggestion->distance = distance;
}

void suggestion_insist(Suggestion *suggestion, const char *candidate) {
    if (*suggestion->best && suggestion->distance == 0) return;
    snprintf(suggestion->best, sizeof suggestion->best, "%s", candidate);
    suggestion->distance = 0;
}

ShortString format_suggestion(const Suggestion *suggestion) {
    return *suggestion->best ? short_string("; did you mean \"%s\"?", suggestion->best)
                             : (ShortString){{0}};
}
