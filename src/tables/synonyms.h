/* Guesses what was meant by a word that the tables do not know: a field, a table, a choice or a
 * name in a formula. It may be a slip of the finger, or the word that another game uses. The guess
 * serves only for messages, so there is still one way to write each thing. */
#pragma once

#include "base/short_string.h"
#include "base/suggestion.h"

/* Set `closest.word` and perhaps `effect`, leave the rest zeroed, and call guess_consider for each
 * word that would be valid in that place. */
typedef struct Guess {
    Suggestion closest;
    const char *effect; /* The kind of effect whose field the word is meant to be, or NULL. */
    const struct Synonym *synonym; /* If it is set, `closest` holds our word, at a distance of 0. */
} Guess;

void guess_consider(Guess *guess, const char *candidate);
/* Returns `; did you mean "best"?` and any advice on using it, or "" if there is no guess. */
ShortString format_guess(const Guess *guess);
