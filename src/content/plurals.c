#include "content/plurals.h"

#include <string.h>

#include "content/language.h"

typedef enum PluralRule {
    ONE_OTHER,
    NO_PLURAL,
    ZERO_IS_ONE,
    EAST_SLAVIC,
    POLISH,
    CZECH
} PluralRule;

static PluralRule rule_of(const char *language) {
    return language_is_among(language, "zh ja ko th vi id ms") ? NO_PLURAL
           : language_is_among(language, "fr pt hi")           ? ZERO_IS_ONE
           : language_is_among(language, "ru uk be hr sr bs")  ? EAST_SLAVIC
           : language_is_among(language, "pl")                 ? POLISH
           : language_is_among(language, "cs sk")              ? CZECH
                                                               : ONE_OTHER;
}

int plural_form_count(const char *language) {
    const PluralRule rule = rule_of(language);
    return rule == NO_PLURAL ? 1 : rule < EAST_SLAVIC ? 2 : 3;
}

typedef struct Count {
    int whole; /* Past 999 only the last digits are kept, after a 1. */
    bool has_fraction;
} Count;

/* Reads the last number in the text before `end`, as the game writes numbers: 1,234.5. With none,
 * the count is 0. */
static Count last_count(const char *text, const char *end) {
    Count count = {0};
    for (bool goes_on = false; text < end; text++) {
        if (*text >= '0' && *text <= '9') {
            if (!goes_on) count = (Count){0};
            if (!count.has_fraction) count.whole = count.whole * 10 + (*text - '0');
            if (count.whole >= 1000) count.whole = 1000 + count.whole % 1000;
            goes_on = true;
        } else {
            goes_on = goes_on && (*text == ',' || *text == '.') && text[1] >= '0' && text[1] <= '9';
            count.has_fraction |= goes_on && *text == '.';
        }
    }
    return count;
}

/* In the Slavic languages a fraction takes the second form. */
static int form_for(PluralRule rule, Count count) {
    const int n = count.whole, last = n % 10;
    const bool is_teen = n % 100 / 10 == 1, is_few = last >= 2 && last <= 4 && !is_teen;
    switch (rule) {
    case NO_PLURAL: return 0;
    case ZERO_IS_ONE: return n > 1;
    case EAST_SLAVIC: return count.has_fraction || is_few ? 1 : last == 1 && !is_teen ? 0 : 2;
    case POLISH: return count.has_fraction || is_few ? 1 : n == 1 ? 0 : 2;
    case CZECH: return count.has_fraction || (n >= 2 && n <= 4) ? 1 : n == 1 ? 0 : 2;
    case ONE_OTHER: break;
    }
    return n != 1 || count.has_fraction;
}

const char *plural_find(const char *text, size_t *length) {
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        *length = strcspn(open + 1, "{}") + 2;
        if (open[*length - 1] == '}' && strcspn(open, "|") < *length) return open;
    }
    return NULL;
}

/* If a list is too short, its last form serves. */
void plurals_choose(char *text, const char *language) {
    size_t length;
    for (char *open = text; (open = (char *)plural_find(open, &length));) {
        const char *form = open + 1;
        for (int nth = form_for(rule_of(language), last_count(text, open));
             nth > 0 && form[strcspn(form, "|}")] == '|'; nth--)
            form += strcspn(form, "|") + 1;
        const size_t size = strcspn(form, "|}");
        memmove(open, form, size);
        memmove(open + size, open + length, strlen(open + length) + 1);
    }
}
