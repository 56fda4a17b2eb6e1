#include "net/udp.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/interfaces.h"
#include "platform/sockets.h"

/* Each family has a socket of its own, since not every system lets one socket serve both. */
typedef struct Udp {
    Link link;
    Socket sockets[2]; /* IPv4's, and then IPv6's. Either may be NO_SOCKET. */
    int turn;          /* The sockets are read in turns, so that a flood on one starves neither. */
} Udp;

static void send_datagram(Link *link, Address to, const Bytes *data) {
    socket_send(((Udp *)link)->sockets[!ip_is_v4(to.ip)], to, data);
}

static bool receive_datagram(Link *link, Datagram *datagram) {
    Udp *udp = (Udp *)link;
    for (int tries = 0; tries < COUNT_OF(udp->sockets); tries++) {
        udp->turn = !udp->turn;
        const int size = socket_receive(udp->sockets[udp->turn], &datagram->from, datagram->data,
                                        sizeof datagram->data);
        if (size < 0) continue;
        datagram->size = (size_t)size;
        return true;
    }
    return false;
}

static void close_link(Link *link) {
    socket_close(((Udp *)link)->sockets[0]);
    socket_close(((Udp *)link)->sockets[1]);
    free(link);
}

/* Binds one address, or one of each family on the same port. Of two, the machine may lack one. */
static Link *open_link(const Ip *ips, int count, uint16_t port, SocketFailure *failure,
                       Error *error) {
    Udp *udp = NEW(Udp);
    *udp = (Udp){{{ips[count - 1], port}, send_datagram, receive_datagram, close_link},
                 .sockets = {NO_SOCKET, NO_SOCKET}};
    bool has_any = false, has_failed = false;
    for (const Ip *ip = ips; ip < ips + count && !has_failed; ip++) {
        Address own = {*ip, udp->link.own.port};
        const Socket socket = udp->sockets[!ip_is_v4(*ip)] = socket_open(&own, failure, error);
        udp->link.own.port = own.port;
        has_any |= socket != NO_SOCKET;
        has_failed = socket == NO_SOCKET && *failure != SOCKET_NO_SUCH_ADDRESS;
    }
    if (has_any && !has_failed) return &udp->link;
    close_link(&udp->link);
    return NULL;
}

/* The free port that one family picks may be taken in the other, so it is worth another try. */
static Link *open_on(const Ip *ips, int count, uint16_t port, Error *error) {
    enum { TRIES = 8 };
    SocketFailure failure = SOCKET_PORT_TAKEN;
    Error cause;
    for (int tries = port ? 1 : TRIES; tries > 0 && failure == SOCKET_PORT_TAKEN; tries--) {
        Link *link = open_link(ips, count, port, &failure, &cause);
        if (link) return link;
    }
    fail(error, "cannot listen on %s, port %d: %s", format_ip(ips[0]).text, port, cause.message);
    return NULL;
}

Link *udp_open(Address own, Error *error) {
    static const Ip EVERY[] = {IPV4(0, 0, 0, 0), {{0}, 0}};
    return ip_equal(own.ip, EVERY[1]) ? open_on(EVERY, COUNT_OF(EVERY), own.port, error)
                                      : open_on(&own.ip, 1, own.port, error);
}

Link *udp_open_toward(const Addresses *others, Error *error) {
    static const Ip LOOPBACKS[] = {IPV4_LOOPBACK, IPV6_LOOPBACK};
    for (int i = 0; i < others->count; i++)
        if (!ip_is_loopback(others->items[i].ip)) return udp_open((Address){0}, error);
    return open_on(LOOPBACKS, COUNT_OF(LOOPBACKS), 0, error);
}

typedef struct OwnAddresses {
    Address bound;
    Addresses found;
    bool has_v6;
} OwnAddresses;

/* One IPv6 address is enough, since an interface often has many, and they make an invite long. */
static void add_own(OwnAddresses *own, Ip ip) {
    const bool is_v6 = !ip_is_v4(ip);
    if (own->found.count == MAX_ADDRESSES - 1 ||
        (is_v6 && (own->has_v6 || ip_is_v4(own->bound.ip) || ip_is_link_local(ip))))
        return;
    own->has_v6 |= is_v6;
    addresses_add(&own->found, (Address){ip, own->bound.port});
}

static void add_interface(void *own, const Interface *interface_address) {
    add_own(own, interface_address->ip);
}

Addresses udp_own_addresses(Address own) {
    /* Addresses that are kept for documentation. The route to them is the route to the internet. */
    static const Ip OUTSIDE[] = {IPV4(192, 0, 2, 1), {{0x20, 0x01, 0x0D, 0xB8, [15] = 1}, 0}};
    if (!ip_is_any(own.ip)) return (Addresses){{own}, 1};
    OwnAddresses list = {.bound = own};
    Ip source;
    for (int i = 0; i < COUNT_OF(OUTSIDE); i++)
        if (socket_source_toward((Address){OUTSIDE[i], DEFAULT_PORT}, &source))
            add_own(&list, source);
    interfaces_visit(add_interface, &list);
    if (list.found.count == 0) add_own(&list, (Ip)IPV4_LOOPBACK);
    return list.found;
}
