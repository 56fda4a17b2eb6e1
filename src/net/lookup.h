/* Looks a host's name up on a thread of its own, which nobody ever waits for. */
#pragma once

#include "net/link.h"

typedef struct Lookup Lookup;

/* `text` is as address_resolve takes it. */
Lookup *lookup_begin(const char *text);
/* Returns true once the lookup has finished. On failure `error` has a message, and otherwise
 * `addresses` is valid. */
bool lookup_is_done(Lookup *lookup, Addresses *addresses, Error *error);
/* Accepts NULL. */
void lookup_release(Lookup *lookup);
