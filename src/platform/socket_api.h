/* The system's socket API, with the differences between Windows and POSIX evened out. Include it
 * before any other header. */
#pragma once

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the C library asks for this name. */
#define _DEFAULT_SOURCE

#ifdef _WIN32
#include <winsock2.h>

#include <iphlpapi.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include "platform/address.h"

typedef union SystemAddress {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SystemAddress;

SystemAddress address_to_system(Address address);
/* `address` must be IPv4 or IPv6. */
Address address_from_system(const struct sockaddr *address);

static inline socklen_t system_address_size(const SystemAddress *address) {
    return address->any.sa_family == AF_INET ? sizeof address->v4 : sizeof address->v6;
}

static inline bool is_internet_address(const struct sockaddr *address) {
    return address && (address->sa_family == AF_INET || address->sa_family == AF_INET6);
}
