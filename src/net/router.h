/* The blocking UPnP calls to a home router, through miniupnpc. port_mapping.h makes them off the
 * main thread. */
#pragma once

#include "net/port_mapping.h"

/* A router forgets the mapping after this long, so one that a crash leaves behind goes away. */
enum { LEASE_SECONDS = 1200 };

typedef struct Lease {
    bool is_held;
    int failed_renewals; /* In a row. */
    Address inside, outside;
    MappingFailure failure; /* Why it is not held. */
    /* Where the router takes commands. Both are empty if the machine needs no router. */
    char control_url[1024], service[256];
} Lease;

/* `url` is the address of the router's description, or NULL to search the local network for it. */
Lease router_lease(Address inside, const char *url);
void router_renew(Lease *lease);
void router_give_back(Lease *lease);
