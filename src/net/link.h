/* An interface for sending and receiving datagrams, which may be lost, duplicated or reordered. No
 * call blocks. udp.h implements it for the real network. */
#pragma once

#include "base/bytes.h"
#include "platform/address.h"

/* The lobby hosts on the first free one of DEFAULT_PORTS ports, and a search asks at them all. */
enum { DEFAULT_PORT = 47711, DEFAULT_PORTS = 4 };
/* The largest datagram fits in the smallest packet that IPv6 guarantees. */
enum { DATAGRAM_MAX_BYTES = 1232 };

/* Converts to nanoseconds, which are the unit of the clocks in this folder. */
#define MILLISECONDS(count) ((int64_t)(count)*1000000)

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
