/* Finding hosts on the local network. */
#pragma once

#include "net/packet.h"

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
    Address where; /* It asks at this port, and the few after it. */
    uint64_t token;
    int64_t now, ask_at;
    FoundHost found[MAX_FOUND_HOSTS];
    int count;
} Search;

/* Takes over the link. */
Search search_begin(Link *link, Address where);
/* A host that stops answering leaves the list. */
void search_advance(Search *search, int64_t nanoseconds);
void search_end(Search *search);
