#include "net/lookup.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

/* Reference counted: the thread or the caller, whichever releases it last, frees it. */
struct Lookup {
    SDL_atomic_t holders;
    ShortString text;
    Addresses addresses;
    Error error;
};

void lookup_release(Lookup *lookup) {
    if (lookup && SDL_AtomicDecRef(&lookup->holders)) free(lookup);
}

static int look_up(void *context) {
    Lookup *lookup = context;
    address_resolve(lookup->text.text, DEFAULT_PORT, &lookup->addresses, &lookup->error);
    lookup_release(lookup);
    return 0;
}

Lookup *lookup_begin(const char *text) {
    Lookup *lookup = NEW(Lookup);
    *lookup = (Lookup){.holders = {2}, .text = short_string("%s", text)};
    SDL_Thread *thread = SDL_CreateThread(look_up, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        fail(&lookup->error, "cannot look up \"%s\": %s", text, SDL_GetError());
        SDL_AtomicSet(&lookup->holders, 1);
    }
    return lookup;
}

bool lookup_is_done(Lookup *lookup, Addresses *addresses, Error *error) {
    if (SDL_AtomicGet(&lookup->holders) > 1) return false;
    *addresses = lookup->addresses;
    *error = lookup->error;
    return true;
}
