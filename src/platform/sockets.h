/* The little that online play needs of the system and SDL2_net does not offer. */
#pragma once

#include <stdint.h>

#include "base/error.h"

#ifdef _WIN32
typedef uintptr_t Socket;
#else
typedef int Socket;
#endif

/* Closes a UDP socket, which must be on `old_port`, and puts in its place one that listens on that
 * IPv4 address alone, may broadcast, and never waits. A `port` of 0 is set to a free one. */
bool socket_replace(Socket *socket, uint16_t old_port, uint32_t host, uint16_t *port, Error *error);
