/* The command line's options: their names and help, and how each value is read into a Request. A
 * game's own options are listed by its Game instead. */
#pragma once

#include "cli/request.h"

/* Reads an option's value into the request. */
typedef bool OptionApplier(Request *request, const char *value, Error *error);

typedef struct Option {
    /* `value` is the placeholder shown in the help, or NULL for a flag. */
    const char *name, *value;
    OptionSet set;
    const char *help;
    OptionApplier *apply; /* If NULL, the flag or string is stored in the Request at `offset`. */
    size_t offset;
} Option;

/* In the order of the help. The list ends in an option with no name. */
extern const Option CLI_OPTIONS[];
