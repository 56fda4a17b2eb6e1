/* The UDP implementation of Link, over IPv4 and IPv6. */
#pragma once

#include "net/match.h"

/* Opens a link that is bound to `own`, where port 0 means any free port. `::` stands for every
 * address of both families, and 0.0.0.0 for every IPv4 address. Returns NULL on failure. */
Link *udp_open(Address own, Error *error);
/* Opens a link on any free port for talking to `others`. If they are all loopback addresses, it is
 * bound to loopback only. */
Link *udp_open_toward(const Addresses *others, Error *error);

/* Lists the addresses at which others may reach a link that is bound to `own`, the likeliest first.
 * It leaves room for one more, which a router may give. */
Addresses udp_own_addresses(Address own);

/* Ends a match, and opens the next with the same invite. Returns NULL if it cannot. */
Match *udp_reopen_match(Match *old, Error *error);
/* Both open a link for a new match, and return NULL if they cannot. */
Match *udp_host_match(Address address, const Credentials *credentials, int seats, Error *error);
Match *udp_join_match(const Invite *invite, const Game *const *games, int game_count, Error *error);
