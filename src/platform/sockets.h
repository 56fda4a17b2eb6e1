/* Non-blocking UDP sockets. */
#pragma once

#include "base/bytes.h"
#include "platform/address.h"

typedef intptr_t Socket;
#define NO_SOCKET ((Socket)-1)

typedef enum SocketFailure {
    SOCKET_PORT_TAKEN,
    SOCKET_NO_SUCH_ADDRESS, /* The machine lacks that address, or its whole family. */
    SOCKET_OTHER_FAILURE,
} SocketFailure;

/* Opens a socket for the one family of `own`. If its port is 0, the system picks a free one, which
 * is written back. On failure it returns NO_SOCKET, and sets `failure` and `error`. */
Socket socket_open(Address *own, SocketFailure *failure, Error *error);
/* These three accept NO_SOCKET. A datagram that cannot be sent is lost, as any may be. */
void socket_send(Socket socket, Address to, const Bytes *data);
/* Returns the size of the next datagram, cut to `capacity`, or -1 if none is waiting. */
int socket_receive(Socket socket, Address *from, uint8_t *buffer, int capacity);
void socket_close(Socket socket);

/* Finds the address from which this machine would send to `to`, and sends nothing. Returns false if
 * it has no route there. */
bool socket_source_toward(Address to, Ip *source);
