/* A way to send and receive datagrams, which may be lost, repeated or reordered. Nothing waits. */
#pragma once

#include "base/bytes.h"
#include "base/short_string.h"

enum { DEFAULT_PORT = 47711, DEFAULT_PORTS = 4, DATAGRAM_MAX_BYTES = 1200 };

/* IPv4, as numbers. */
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

/* With its port, unless that is the usual one. */
static inline ShortString format_address(Address address) {
    return address.port == DEFAULT_PORT
               ? format_host(address.host)
               : short_string("%s:%d", format_host(address.host).text, address.port);
}

typedef struct Datagram {
    Address from;
    size_t size;
    uint8_t data[DATAGRAM_MAX_BYTES + 1]; /* One that is too long is cut to this, and still is. */
} Datagram;

/* An implementation's own struct begins with this. */
typedef struct Link {
    Address own;
    void (*send)(struct Link *link, Address to, const Bytes *data);
    /* Returns false if nothing is waiting. */
    bool (*receive)(struct Link *link, Datagram *datagram);
    void (*close)(struct Link *link);
} Link;
