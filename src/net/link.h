/* An interface for sending and receiving datagrams, which may be lost, duplicated or reordered. No
 * call blocks. udp.h implements it for the real network. */
#pragma once

#include "base/bytes.h"
#include "base/short_string.h"

enum { DEFAULT_PORT = 47711, DEFAULT_PORTS = 4, DATAGRAM_MAX_BYTES = 1200 };

/* An IPv4 address and a port, both in host byte order. */
typedef struct Address {
    uint32_t host;
    uint16_t port;
} Address;

#define ANY_HOST 0u
#define LOOPBACK_HOST 0x7F000001u
#define BROADCAST_HOST 0xFFFFFFFFu

static inline bool address_equal(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}

static inline bool host_is_loopback(uint32_t host) {
    return host >> 24 == LOOPBACK_HOST >> 24;
}

static inline ShortString format_host(uint32_t host) {
    return short_string("%u.%u.%u.%u", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255);
}

/* Includes the port, unless it is DEFAULT_PORT. */
static inline ShortString format_address(Address address) {
    return address.port == DEFAULT_PORT
               ? format_host(address.host)
               : short_string("%s:%d", format_host(address.host).text, address.port);
}

typedef struct Datagram {
    Address from;
    size_t size;
    /* The extra byte lets the reader detect an oversized datagram after it has been truncated. */
    uint8_t data[DATAGRAM_MAX_BYTES + 1];
} Datagram;

/* An implementation embeds this as the first member of its own struct. */
typedef struct Link {
    Address own;
    void (*send)(struct Link *link, Address to, const Bytes *data);
    /* Returns false if nothing is waiting. */
    bool (*receive)(struct Link *link, Datagram *datagram);
    void (*close)(struct Link *link);
} Link;
