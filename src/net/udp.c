#include "net/udp.h"

#include <SDL_net.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/sockets.h"

typedef struct Udp {
    Link link;
    UDPsocket socket;
} Udp;

static IPaddress to_wire(Address address) {
    return (IPaddress){SDL_SwapBE32(address.host), SDL_SwapBE16(address.port)};
}

static Address from_wire(IPaddress address) {
    return (Address){SDL_SwapBE32(address.host), SDL_SwapBE16(address.port)};
}

/* SDL2_net is never shut down, because a lookup thread may outlive the code that started it. */
static bool start_network(Error *error) {
    return SDLNet_Init() == 0 || fail(error, "cannot use the network: %s", SDLNet_GetError());
}

/* Send errors are ignored: a failed send is treated like any other lost datagram. */
static void send_datagram(Link *link, Address to, const Bytes *data) {
    SDLNet_UDP_Send(
        ((Udp *)link)->socket, -1,
        &(UDPpacket){.data = data->data, .len = (int)data->size, .address = to_wire(to)});
}

static bool receive_datagram(Link *link, Datagram *datagram) {
    UDPpacket packet = {.data = datagram->data, .maxlen = sizeof datagram->data};
    if (SDLNet_UDP_Recv(((Udp *)link)->socket, &packet) != 1) return false;
    datagram->from = from_wire(packet.address);
    datagram->size = (size_t)packet.len;
    return true;
}

static void close_link(Link *link) {
    SDLNet_UDP_Close(((Udp *)link)->socket);
    free(link);
}

/* SDL2_net cannot bind to a single address, and its sends may block, so this replaces the socket
 * inside its opaque handle with one of ours. The handle has begun with these two members in every
 * SDL2_net release, and socket_replace checks that the second really is the expected socket. */
static bool replace_socket(UDPsocket socket, Address *own, Error *error) {
    struct Handle {
        int ready;
        Socket channel;
    } *handle = (struct Handle *)socket;
    return socket_replace(&handle->channel, from_wire(*SDLNet_UDP_GetPeerAddress(socket, -1)).port,
                          own->host, &own->port, error);
}

Link *udp_open(Address own, Error *error) {
    if (!start_network(error)) return NULL;
    Udp *udp = NEW(Udp);
    *udp = (Udp){{own, send_datagram, receive_datagram, close_link}, SDLNet_UDP_Open(0)};
    if (udp->socket ? replace_socket(udp->socket, &udp->link.own, error)
                    : fail(error, "%s", SDLNet_GetError()))
        return &udp->link;
    fail(error, "cannot listen on %s, port %d: %s", format_host(own.host).text, own.port,
         error->message);
    close_link(&udp->link);
    return NULL;
}

Link *udp_open_toward(uint32_t host, Error *error) {
    return udp_open((Address){host_is_loopback(host) ? LOOPBACK_HOST : ANY_HOST, 0}, error);
}

ShortString udp_own_hosts(void) {
    enum { MAX_ADDRESSES = 16, MAX_SHOWN = 3 };
    IPaddress addresses[MAX_ADDRESSES];
    ShortString list = {{0}};
    const int count = SDL_min(SDLNet_GetLocalAddresses(addresses, MAX_ADDRESSES), MAX_ADDRESSES);
    for (int i = 0, shown = 0; i < count && shown < MAX_SHOWN; i++) {
        const uint32_t host = from_wire(addresses[i]).host;
        if (host == ANY_HOST || host_is_loopback(host)) continue;
        list = short_string("%s%s%s", list.text, shown++ ? ", " : "", format_host(host).text);
    }
    return list;
}

static bool resolve(const char *text, Address *address, Error *error) {
    const char *colon = strchr(text, ':');
    const ShortString name = short_string("%.*s", (int)strcspn(text, ":"), text);
    uint64_t port = DEFAULT_PORT;
    if (colon && strchr(colon + 1, ':'))
        return fail(error, "\"%s\" looks like IPv6; use an IPv4 address or a name", text);
    if (!*name.text) return fail(error, "expected an address, such as 192.168.1.20");
    if (colon && (!text_to_uint(colon + 1, &port) || port < 1 || port > UINT16_MAX))
        return fail(error, "the port in \"%s\" is not a number from 1 to 65535", text);
    IPaddress found;
    if (SDLNet_ResolveHost(&found, name.text, (Uint16)port) != 0)
        return fail(error, "no machine is known as \"%s\"", name.text);
    *address = from_wire(found);
    return true;
}

bool udp_resolve(const char *text, Address *address, Error *error) {
    return start_network(error) && resolve(text, address, error);
}

/* Reference counted: the thread or the caller, whichever releases it last, frees it. */
struct Lookup {
    SDL_atomic_t holders;
    ShortString text;
    Address address;
    Error error;
};

void lookup_release(Lookup *lookup) {
    if (lookup && SDL_AtomicDecRef(&lookup->holders)) free(lookup);
}

static int look_up(void *context) {
    Lookup *lookup = context;
    resolve(lookup->text.text, &lookup->address, &lookup->error);
    lookup_release(lookup);
    return 0;
}

Lookup *lookup_begin(const char *text) {
    Lookup *lookup = NEW(Lookup);
    *lookup = (Lookup){{1}, short_string("%s", text), .address = {0}};
    if (!start_network(&lookup->error)) return lookup;
    SDL_AtomicIncRef(&lookup->holders);
    SDL_Thread *thread = SDL_CreateThread(look_up, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        fail(&lookup->error, "cannot look up \"%s\": %s", text, SDL_GetError());
        SDL_AtomicSet(&lookup->holders, 1);
    }
    return lookup;
}

bool lookup_is_done(Lookup *lookup, Address *address, Error *error) {
    if (SDL_AtomicGet(&lookup->holders) > 1) return false;
    *address = lookup->address;
    *error = lookup->error;
    return true;
}

Match *udp_host_match(Address address, Code code, int seats, Error *error) {
    Link *link = udp_open(address, error);
    return link ? match_host(link, code, seats) : NULL;
}

Match *udp_join_match(Address host, Code code, const Game *const *games, int game_count,
                      Error *error) {
    Link *link = udp_open_toward(host.host, error);
    return link ? match_join(link, host, code, games, game_count) : NULL;
}
