#include "net/port_mapping.h"

#include <stdlib.h>

#include "base/memory.h"
#include "net/router.h"
#include "platform/task.h"

/* One screen hands over to the next within this time, so the mapping outlasts the change. */
#define GRACE MILLISECONDS(1000)
#define LONGEST_FRAME MILLISECONDS(250)
/* A lease is renewed this many times in its length, so that several attempts may fail. */
enum { RENEWALS = 5 };
#define RENEWAL_PERIOD MILLISECONDS(LEASE_SECONDS * 1000 / RENEWALS)

/* While there is a task, it alone may touch the lease. */
typedef struct Router {
    Task *task;
    const char *url;
    Lease lease;
} Router;

static void lease(void *context) {
    Router *router = context;
    router->lease = router_lease(router->lease.inside, router->url);
}

static void renew(void *router) {
    router_renew(&((Router *)router)->lease);
}

static void give_back(void *router) {
    router_give_back(&((Router *)router)->lease);
}

void port_mapping_keep(PortMapping *mapping, Address inside) {
    if (mapping->state != MAPPING_NONE && !address_equal(mapping->inside, inside)) return;
    mapping->unwanted_for = 0;
    if (mapping->router) return;
    Router *router = mapping->router = NEW(Router);
    *router = (Router){.url = mapping->router_url, .lease.inside = inside};
    mapping->inside = inside;
    mapping->state = MAPPING_ASKING;
    router->task = task_start(lease, router);
}

static void take_result(PortMapping *mapping) {
    Router *router = mapping->router;
    task_finish(router->task);
    router->task = NULL;
    if (mapping->state == MAPPING_NONE) {
        free(router);
        mapping->router = NULL;
        return;
    }
    const bool is_lapsing = router->lease.failed_renewals >= RENEWALS - 1;
    mapping->state = router->lease.is_held && !is_lapsing ? MAPPING_OPEN : MAPPING_FAILED;
    mapping->outside = router->lease.outside;
    mapping->failure = router->lease.failure;
    mapping->renew_in = RENEWAL_PERIOD;
}

static void start_giving_back(PortMapping *mapping) {
    mapping->state = MAPPING_NONE;
    mapping->router->task = task_start(give_back, mapping->router);
}

void port_mapping_advance(PortMapping *mapping, int64_t nanoseconds) {
    Router *router = mapping->router;
    if (!router) return;
    mapping->unwanted_for += nanoseconds < LONGEST_FRAME ? nanoseconds : LONGEST_FRAME;
    mapping->renew_in -= nanoseconds;
    if (router->task) {
        if (task_is_done(router->task)) take_result(mapping);
    } else if (mapping->unwanted_for > GRACE) {
        start_giving_back(mapping);
    } else if (router->lease.is_held && mapping->renew_in <= 0) {
        router->task = task_start(renew, router);
    }
}

void port_mapping_finish(PortMapping *mapping) {
    while (mapping->router) {
        if (!mapping->router->task) start_giving_back(mapping);
        take_result(mapping);
    }
}

Invite port_mapping_invite(const PortMapping *mapping, const Invite *invite) {
    const bool was_refused =
        mapping->state == MAPPING_FAILED && mapping->failure == MAPPING_REFUSED;
    if (mapping->state != MAPPING_OPEN && !was_refused) return *invite;
    return invite_with_address(invite, was_refused
                                           ? (Address){mapping->outside.ip, mapping->inside.port}
                                           : mapping->outside);
}

const char *port_mapping_advice(MappingFailure failure) {
    static const char *const ADVICE[] = {
        [MAPPING_NO_ROUTER] =
            "No router answered. Turn on UPnP in its settings, or let a friend host.",
        [MAPPING_OFFLINE] = "The router has no internet address. Check its connection, or let a "
                            "friend host.",
        [MAPPING_NOT_PUBLIC] = "The router's address is not public, so friends cannot call it. Let "
                               "a friend host, or use IPv6 or a shared VPN.",
        [MAPPING_REFUSED] = "The router refused to open a port. Allow UPnP in its settings, "
                            "forward the UDP port by hand, or let a friend host.",
    };
    return ADVICE[failure];
}
