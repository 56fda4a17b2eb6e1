/* The UDP implementation of Link, and host name lookup, both through SDL2_net. */
#pragma once

#include "base/error.h"
#include "net/link.h"
#include "net/match.h"

/* Opens a socket bound to `own`, where port 0 means any free port. Returns NULL on failure. */
Link *udp_open(Address own, Error *error);
/* Opens a socket on any free port for talking to `host`. If `host` is a loopback address, the
 * socket is bound to loopback only. */
Link *udp_open_toward(uint32_t host, Error *error);

/* Returns up to three of this machine's non-loopback addresses, separated by commas. */
ShortString udp_own_hosts(void);

/* Resolves "HOST" or "HOST:PORT". Blocks while the system looks the name up. */
bool udp_resolve(const char *text, Address *address, Error *error);

/* A non-blocking udp_resolve, which runs on its own thread. */
typedef struct Lookup Lookup;
Lookup *lookup_begin(const char *text);
/* Returns true once the lookup has finished. On failure `error` has a message, and otherwise
 * `address` is valid. */
bool lookup_is_done(Lookup *lookup, Address *address, Error *error);
/* Releases the lookup without waiting for its thread. Accepts NULL. */
void lookup_release(Lookup *lookup);

/* Both open a socket for a new match, and return NULL if they cannot. */
Match *udp_host_match(Address address, Code code, int seats, Error *error);
Match *udp_join_match(Address host, Code code, const Game *const *games, int game_count,
                      Error *error);
