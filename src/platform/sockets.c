#include "platform/sockets.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

static void close_socket(Socket socket) {
    closesocket(socket);
}

static bool set_nonblocking(Socket socket) {
    return ioctlsocket(socket, (long)FIONBIO, &(u_long){1}) == 0;
}

static int last_socket_error(void) {
    const int code = WSAGetLastError();
    return code == WSAEADDRINUSE      ? EADDRINUSE
           : code == WSAEADDRNOTAVAIL ? EADDRNOTAVAIL
           : code == WSAEACCES        ? EACCES
                                      : EIO;
}

#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

static void close_socket(Socket socket) {
    close(socket);
}

static bool set_nonblocking(Socket socket) {
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

static int last_socket_error(void) {
    return errno;
}

#endif

/* Returns 0 if the socket is invalid or not bound. */
static uint16_t port_of(Socket socket) {
    struct sockaddr_in address = {0};
    getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin_port);
}

bool socket_replace(Socket *old, uint16_t old_port, uint32_t host, uint16_t *port, Error *error) {
    if (port_of(*old) != old_port) return fail(error, "this version of SDL2_net is not supported");
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr.s_addr = htonl(host)};
    const Socket own = socket(AF_INET, SOCK_DGRAM, 0);
    if (own == (Socket)-1) return fail(error, "%s", strerror(last_socket_error()));
    close_socket(*old);
    *old = own;
    setsockopt(own, SOL_SOCKET, SO_BROADCAST, (const void *)&(int){1}, sizeof(int));
    if (bind(own, (const struct sockaddr *)&address, sizeof address) == 0 && set_nonblocking(own)) {
        *port = port_of(own);
        return true;
    }
    const int failure = last_socket_error();
    return fail(error, "%s",
                failure == EADDRINUSE      ? "another program has that port"
                : failure == EADDRNOTAVAIL ? "that is not an address of this machine"
                                           : strerror(failure));
}
