/* IPv4 and IPv6 addresses, and their text. */
#pragma once

#include "base/error.h"
#include "base/short_string.h"

/* An IPv4 address is the last four bytes of an Ip, from IPV4_AT on. */
enum { IP_BYTES = 16, IPV4_AT = 12, MAX_ADDRESSES = 8 };

/* An IPv6 address, or an IPv4 address in its mapped form, ::ffff:a.b.c.d. A zeroed Ip is `::`,
 * which stands for every address of this machine. */
typedef struct Ip {
    uint8_t bytes[IP_BYTES];
    uint32_t scope; /* The interface of a link-local IPv6 address, or 0. */
} Ip;

typedef struct Address {
    Ip ip;
    uint16_t port;
} Address;

typedef struct Addresses {
    Address items[MAX_ADDRESSES];
    int count;
} Addresses;

/* Initialisers for an Ip. */
#define IPV4(a, b, c, d)                                                                           \
    { {[10] = 255, 255, a, b, c, d}, 0 }
#define IPV4_LOOPBACK IPV4(127, 0, 0, 1)
#define IPV6_LOOPBACK                                                                              \
    { {[15] = 1}, 0 }

/* Windows needs this before any use of the network. It may be called again. */
void network_start(void);

bool ip_equal(Ip a, Ip b);
bool ip_is_v4(Ip ip);
/* Whether it is `::` or 0.0.0.0. */
bool ip_is_any(Ip ip);
bool ip_is_loopback(Ip ip);
bool ip_is_link_local(Ip ip);
/* Whether it is outside the ranges for private networks, carrier-grade NAT and the like. */
bool ip_is_public(Ip ip);
ShortString format_ip(Ip ip);

static inline bool address_equal(Address a, Address b) {
    return ip_equal(a.ip, b.ip) && a.port == b.port;
}

/* Gives "1.2.3.4:5" or "[::1]:5". A port that equals `usual_port` is left out. */
ShortString format_address(Address address, uint16_t usual_port);
/* Does nothing if the address is already listed. Returns false if there is no room for it. */
bool addresses_add(Addresses *addresses, Address address);

/* Reads a numeric address, and asks no name server. */
bool ip_parse(const char *text, Ip *ip);
/* Resolves a name or a numeric address, which may be followed by ":PORT". An IPv6 address needs
 * square brackets if a port follows. It blocks while the system looks a name up. */
bool address_resolve(const char *text, uint16_t usual_port, Addresses *found, Error *error);
