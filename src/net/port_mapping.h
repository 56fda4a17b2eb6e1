/* Asks the router, by UPnP, to forward a UDP port to this machine for a limited time. Every call to
 * the router is made on a background thread. Nothing is sent before port_mapping_keep is called. */
#pragma once

#include "net/invite.h"

typedef enum MappingState {
    MAPPING_NONE,
    MAPPING_ASKING,
    MAPPING_OPEN,   /* `outside` is where friends can reach this machine. */
    MAPPING_FAILED, /* `failure` says why. */
} MappingState;

typedef enum MappingFailure {
    MAPPING_NO_ROUTER,
    MAPPING_OFFLINE,
    MAPPING_NOT_PUBLIC,
    MAPPING_REFUSED,
} MappingFailure;

/* A zeroed PortMapping asks for nothing. */
typedef struct PortMapping {
    /* For the caller to read. */
    MappingState state;
    Address outside;
    MappingFailure failure;

    /* For the caller to set: the address of a router's description, to use in place of a search. */
    const char *router_url;

    Address inside;
    int64_t unwanted_for; /* Nanoseconds since port_mapping_keep was last called. */
    int64_t renew_in;     /* Nanoseconds until the lease is renewed. */
    struct Router *router;
} PortMapping;

/* Call it in every frame in which a link that is bound to `inside` should be reachable. */
void port_mapping_keep(PortMapping *mapping, Address inside);
/* Call it in every frame. It renews the lease, or gives it back once it is no longer kept. */
void port_mapping_advance(PortMapping *mapping, int64_t nanoseconds);
/* Gives the lease back, and waits until that is done. */
void port_mapping_finish(PortMapping *mapping);

/* Returns the invite, with the outside address if that is known. After a refusal it serves once the
 * port has been forwarded by hand. */
Invite port_mapping_invite(const PortMapping *mapping, const Invite *invite);
/* Says what went wrong and what to try. */
const char *port_mapping_advice(MappingFailure failure);
