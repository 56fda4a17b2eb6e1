/* The UDP implementation of Link, over IPv4 and IPv6. */
#pragma once

#include "net/link.h"

/* Opens a link that is bound to `own`, where port 0 means any free port. `::` stands for every
 * address of both families, and 0.0.0.0 for every IPv4 address. Returns NULL on failure. */
Link *udp_open(Address own, Error *error);
/* Opens a link on any free port for talking to `others`. If they are all loopback addresses, it is
 * bound to loopback only. */
Link *udp_open_toward(const Addresses *others, Error *error);

/* Lists the addresses at which others may reach a link that is bound to `own`, the likeliest first.
 * It leaves room for one more, which a router may give. */
Addresses udp_own_addresses(Address own);
