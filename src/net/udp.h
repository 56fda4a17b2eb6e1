/* The real network, through SDL2_net. */
#pragma once

#include "base/error.h"
#include "net/link.h"
#include "net/match.h"

/* Listens there. Port 0 stands for any free one. Returns NULL if it cannot. */
Link *udp_open(Address own, Error *error);
/* The same on any free port, and only on loopback if that is where the other end is. */
Link *udp_open_toward(uint32_t host, Error *error);

/* This machine's addresses other than loopback, between commas; as many as fit a line. */
ShortString udp_own_hosts(void);

/* Reads HOST or HOST:PORT. This waits for the system to look a name up. */
bool udp_resolve(const char *text, Address *address, Error *error);

/* The same on a thread of its own. */
typedef struct Lookup Lookup;
Lookup *lookup_begin(const char *text);
/* Once it returns true, there is an address or else a message. */
bool lookup_is_done(Lookup *lookup, Address *address, Error *error);
/* Does not wait for it. Takes NULL too. */
void lookup_forget(Lookup *lookup);

/* Both open a socket for a new match, and return NULL if they cannot. */
Match *udp_host_match(Address address, Code code, int seats, Error *error);
Match *udp_join_match(Address host, Code code, const Game *const *games, int game_count,
                      Error *error);
