/* The socket features that online play needs and SDL2_net lacks. */
#pragma once

#include <stdint.h>

#include "base/error.h"

#ifdef _WIN32
typedef uintptr_t Socket;
#else
typedef int Socket;
#endif

/* Closes a UDP socket, which must be bound to `old_port`, and replaces it with a non-blocking one
 * that may broadcast and is bound to the IPv4 address `host`. If `*port` is 0, the system picks a
 * free port, which is written back. */
bool socket_replace(Socket *socket, uint16_t old_port, uint32_t host, uint16_t *port, Error *error);
