/* Finding hosts on the local network. */
#pragma once

#include "net/greeting.h"

enum { MAX_FOUND_HOSTS = 5 };

typedef struct FoundHost {
    Address address;
    ShortString game;
    int taken, seats;
    int64_t seen_at;
} FoundHost;

/* A zeroed Search is not searching. */
typedef struct Search {
    Link *link;
    /* Queries go to DEFAULT_PORTS ports, starting at this one. If the IP address is `::` or
     * 0.0.0.0, they are broadcast on every interface. */
    Address where;
    uint64_t token;
    int64_t now, ask_at;
    FoundHost found[MAX_FOUND_HOSTS];
    int count;
} Search;

/* Takes ownership of the link. */
Search search_begin(Link *link, Address where);
/* Call it each frame. It sends queries and updates `found`, dropping hosts that stop answering. */
void search_advance(Search *search, int64_t nanoseconds);
void search_end(Search *search);
