#include "net/router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>

#include "net/udp.h"

enum { SEARCH_MILLISECONDS = 2000, SEARCH_HOPS = 2, IP_TEXT_BYTES = 64 };
/* The UPnP error for a port that is mapped to another machine, and how many ports are tried. */
enum { PORT_IN_USE = 718, PORTS_TRIED = 8 };

/* miniupnpc 2.2.8 gave this call two more arguments, and one more result before the one for a
 * device that is no router. */
static bool pick_router(struct UPNPDev *devices, struct UPNPUrls *urls, struct IGDdatas *data,
                        char *own_ip) {
#if MINIUPNPC_API_VERSION >= 18
    enum { NOT_A_ROUTER = 4 };
    const int found = UPNP_GetValidIGD(devices, urls, data, own_ip, IP_TEXT_BYTES, NULL, 0);
#else
    enum { NOT_A_ROUTER = 3 };
    const int found = UPNP_GetValidIGD(devices, urls, data, own_ip, IP_TEXT_BYTES);
#endif
    return found > 0 && found < NOT_A_ROUTER;
}

static bool search_for_router(Ip inside, struct UPNPUrls *urls, struct IGDdatas *data,
                              char *own_ip) {
    static const char *const TYPES[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                        "upnp:rootdevice", NULL};
    const bool all_types_at_once = true;
    const ShortString from = format_ip(inside);
    struct UPNPDev *devices =
        upnpDiscoverDevices(TYPES, SEARCH_MILLISECONDS, ip_is_any(inside) ? NULL : from.text, "",
                            UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL, all_types_at_once);
    const bool found = devices && pick_router(devices, urls, data, own_ip);
    freeUPNPDevlist(devices);
    return found;
}

/* Fills in the router's side of the lease, and this machine's address as the router sees it. */
static bool find_router(Lease *lease, const char *url) {
    struct UPNPUrls urls = {0};
    struct IGDdatas data = {0};
    char own_ip[IP_TEXT_BYTES] = "";
    const bool found = (url ? UPNP_GetIGDFromUrl(url, &urls, &data, own_ip, IP_TEXT_BYTES)
                            : search_for_router(lease->inside.ip, &urls, &data, own_ip)) &&
                       urls.controlURL;
    if (found) {
        snprintf(lease->control_url, sizeof lease->control_url, "%s", urls.controlURL);
        snprintf(lease->service, sizeof lease->service, "%s", data.first.servicetype);
    }
    FreeUPNPUrls(&urls);
    return found && (!ip_is_any(lease->inside.ip) || ip_parse(own_ip, &lease->inside.ip));
}

static int add_mapping(const Lease *lease) {
    return UPNP_AddPortMapping(
        lease->control_url, lease->service, short_string("%d", lease->outside.port).text,
        short_string("%d", lease->inside.port).text, format_ip(lease->inside.ip).text, "Tidestorm",
        "UDP", NULL, short_string("%d", LEASE_SECONDS).text);
}

static void ask_for_mapping(Lease *lease) {
    char text[IP_TEXT_BYTES] = "";
    UPNP_GetExternalIPAddress(lease->control_url, lease->service, text);
    lease->failure = MAPPING_OFFLINE;
    if (!ip_parse(text, &lease->outside.ip) || ip_is_any(lease->outside.ip)) return;
    lease->failure = MAPPING_NOT_PUBLIC;
    if (!ip_is_public(lease->outside.ip)) return;
    lease->failure = MAPPING_REFUSED;
    int result = PORT_IN_USE;
    for (int i = 0; i < PORTS_TRIED && result == PORT_IN_USE; i++) {
        lease->outside.port = (uint16_t)(i ? DEFAULT_PORT + DEFAULT_PORTS + i : lease->inside.port);
        result = add_mapping(lease);
    }
    lease->is_held = result == UPNPCOMMAND_SUCCESS;
}

/* A public IPv6 address is not enough, since the router's firewall is usually closed to it. */
static bool needs_no_router(Address own) {
    return ip_is_v4(own.ip) && ip_is_public(own.ip);
}

Lease router_lease(Address inside, const char *url) {
    Lease lease = {.inside = inside, .failure = MAPPING_NO_ROUTER};
    const Address own = udp_own_addresses(inside).items[0];
    if (needs_no_router(own))
        lease = (Lease){.is_held = true, .inside = own, .outside = own};
    else if (find_router(&lease, url))
        ask_for_mapping(&lease);
    return lease;
}

void router_renew(Lease *lease) {
    const bool is_renewed = !*lease->control_url || add_mapping(lease) == UPNPCOMMAND_SUCCESS;
    lease->failed_renewals = is_renewed ? 0 : lease->failed_renewals + 1;
}

void router_give_back(Lease *lease) {
    if (lease->is_held && *lease->control_url)
        UPNP_DeletePortMapping(lease->control_url, lease->service,
                               short_string("%d", lease->outside.port).text, "UDP", NULL);
    lease->is_held = false;
}
