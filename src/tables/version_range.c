#include "tables/version_range.h"

#include <string.h>

#include "base/maths.h"
#include "base/short_string.h"

static const char DIGITS[] = "0123456789";

static const char *skip_prefix(const char *version) {
    version += strspn(version, " ");
    return version + (*version == 'v' || *version == 'V');
}

bool version_is_comparable(const char *version) {
    return strspn(skip_prefix(version), DIGITS) > 0;
}

/* Compares the numbers at which the two texts stand, and steps past them. The digits are compared
 * as text, so a number may be of any length. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t a_length = strspn(*a, DIGITS), b_length = strspn(*b, DIGITS);
    const int order =
        a_length != b_length ? (a_length > b_length ? 1 : -1) : strncmp(*a, *b, a_length);
    *a += a_length;
    *b += b_length;
    return order;
}

static bool take_dot(const char **version) {
    const bool more = **version == '.' && strspn(*version + 1, DIGITS) > 0;
    *version += more;
    return more;
}

/* Compares at most `parts` of the numbers that begin two versions, and steps past them. */
static int compare_parts(const char **a, const char **b, int parts) {
    *a = skip_prefix(*a);
    *b = skip_prefix(*b);
    for (bool more = true; more && parts > 0; parts--) {
        const int order = compare_numbers(a, b);
        if (order) return order;
        more = take_dot(a);
        more |= take_dot(b);
    }
    return 0;
}

static char suffix_character(const char *suffix) {
    return *suffix == '+' ? '\0' : *suffix;
}

/* A lone letter, as in "1.0b", marks a later fix. Any other suffix marks a pre-release. */
static int suffix_rank(const char *suffix) {
    return !suffix_character(suffix) ? 0 : !suffix[1] ? 1 : -1;
}

int version_compare(const char *a, const char *b) {
    int order = compare_parts(&a, &b, INT32_MAX);
    if (!order) order = suffix_rank(a) - suffix_rank(b);
    for (; !order && (suffix_character(a) || suffix_character(b));) {
        if (strspn(a, DIGITS) && strspn(b, DIGITS))
            order = compare_numbers(&a, &b);
        else if (!(order = suffix_character(a) - suffix_character(b)))
            a++, b++;
    }
    return order;
}

static RangeFit fit_bound(const char *version, const char *sign, const char *bound) {
    static const struct {
        const char *sign;
        bool older, same, newer; /* Which versions it admits. */
        int fixed_parts;
    } OPERATORS[] = {
        {"<", true, false, false, 0},  {"<=", true, true, false, 0}, {"=", false, true, false, 0},
        {"==", false, true, false, 0}, {">=", false, true, true, 0}, {"", false, true, true, 0},
        {">", false, false, true, 0},  {"^", false, true, true, 1},  {"~", false, true, true, 2},
    };
    if (!*sign && strcmp(bound, "*") == 0) return RANGE_FITS;
    /* "~2" names no second part to hold fixed. */
    const char *after_first = skip_prefix(bound) + strspn(skip_prefix(bound), DIGITS);
    const int stated_parts = take_dot(&after_first) ? 2 : 1;
    for (int i = 0; i < COUNT_OF(OPERATORS) && version_is_comparable(bound); i++) {
        if (strcmp(sign, OPERATORS[i].sign) != 0) continue;
        const int order = version_compare(version, bound);
        if (order < 0) return OPERATORS[i].older ? RANGE_FITS : RANGE_TOO_OLD;
        if (order == 0 && !OPERATORS[i].same)
            return OPERATORS[i].newer ? RANGE_TOO_OLD : RANGE_TOO_NEW;
        if (order > 0 && !OPERATORS[i].newer) return RANGE_TOO_NEW;
        return compare_parts(&version, &bound, min_i(OPERATORS[i].fixed_parts, stated_parts))
                   ? RANGE_TOO_NEW
                   : RANGE_FITS;
    }
    return RANGE_MALFORMED;
}

/* Cuts `length` characters, and any spaces and commas after them, off the front of the range. */
static ShortString take(const char **range, size_t length) {
    const ShortString word = short_string("%.*s", (int)length, *range);
    *range += length + strspn(*range + length, " ,");
    return word;
}

RangeFit version_fit(const char *version, const char *range) {
    RangeFit fit = RANGE_FITS;
    for (take(&range, 0); *range && fit != RANGE_MALFORMED;) {
        const ShortString sign = take(&range, strspn(range, VERSION_OPERATOR_SIGNS));
        const ShortString bound = take(&range, strcspn(range, " ," VERSION_OPERATOR_SIGNS));
        const RangeFit bound_fit = fit_bound(version, sign.text, bound.text);
        if (fit == RANGE_FITS || bound_fit == RANGE_MALFORMED) fit = bound_fit;
    }
    return fit;
}
