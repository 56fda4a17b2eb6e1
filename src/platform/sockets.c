#include "platform/socket_api.h"

#include "platform/sockets.h"

#include <errno.h>

#ifdef _WIN32
typedef SOCKET Handle;
typedef int Length;

static bool set_nonblocking(Handle handle) {
    return ioctlsocket(handle, (long)FIONBIO, &(u_long){1}) == 0;
}

static int last_error(void) {
    switch (WSAGetLastError()) {
    case WSAEWOULDBLOCK: return EAGAIN;
    case WSAEMSGSIZE: return EMSGSIZE;
    case WSAECONNRESET: return ECONNRESET;
    case WSAEADDRINUSE: return EADDRINUSE;
    case WSAEADDRNOTAVAIL: return EADDRNOTAVAIL;
    case WSAEAFNOSUPPORT: return EAFNOSUPPORT;
    case WSAEACCES: return EACCES;
    default: return EIO;
    }
}

#else
typedef int Handle;
typedef size_t Length;
#define closesocket close

static bool set_nonblocking(Handle handle) {
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0 && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0;
}

static int last_error(void) {
    return errno;
}

#endif

static bool turn_on(Handle handle, int level, int option) {
    return setsockopt(handle, level, option, (const void *)&(int){1}, sizeof(int)) == 0;
}

static Address address_of(Handle handle) {
    SystemAddress address = {.v6 = {0}};
    getsockname(handle, &address.any, &(socklen_t){sizeof address});
    return address_from_system(&address.any);
}

Socket socket_open(Address *own, SocketFailure *failure, Error *error) {
    const SystemAddress address = address_to_system(*own);
    network_start();
    const Handle handle = socket(address.any.sa_family, SOCK_DGRAM, 0);
    if ((Socket)handle != NO_SOCKET && set_nonblocking(handle) &&
        (ip_is_v4(own->ip) ? turn_on(handle, SOL_SOCKET, SO_BROADCAST)
                           : turn_on(handle, IPPROTO_IPV6, IPV6_V6ONLY)) &&
        bind(handle, &address.any, system_address_size(&address)) == 0) {
        own->port = address_of(handle).port;
        return (Socket)handle;
    }
    const int code = last_error();
    socket_close((Socket)handle);
    *failure = code == EADDRINUSE                              ? SOCKET_PORT_TAKEN
               : code == EADDRNOTAVAIL || code == EAFNOSUPPORT ? SOCKET_NO_SUCH_ADDRESS
                                                               : SOCKET_OTHER_FAILURE;
    fail(error, "%s",
         *failure == SOCKET_PORT_TAKEN        ? "another program has that port"
         : *failure == SOCKET_NO_SUCH_ADDRESS ? "that is not an address of this machine"
                                              : strerror(code));
    return NO_SOCKET;
}

void socket_send(Socket socket, Address to, const Bytes *data) {
    const SystemAddress address = address_to_system(to);
    if (socket != NO_SOCKET)
        sendto((Handle)socket, (const void *)data->data, (Length)data->size, 0, &address.any,
               system_address_size(&address));
}

int socket_receive(Socket socket, Address *from, uint8_t *buffer, int capacity) {
    if (socket == NO_SOCKET) return -1;
    SystemAddress address = {.v6 = {0}};
    const int size = (int)recvfrom((Handle)socket, (void *)buffer, (Length)capacity, 0,
                                   &address.any, &(socklen_t){sizeof address});
    *from = address_from_system(&address.any);
    /* Windows reports an overlong datagram, and one of ours that bounced, as errors. More may be
     * waiting behind them. */
    return size < 0 && (last_error() == EMSGSIZE || last_error() == ECONNRESET) ? 0 : size;
}

void socket_close(Socket socket) {
    if (socket != NO_SOCKET) closesocket((Handle)socket);
}

bool socket_source_toward(Address to, Ip *source) {
    const SystemAddress address = address_to_system(to);
    network_start();
    const Handle handle = socket(address.any.sa_family, SOCK_DGRAM, 0);
    if ((Socket)handle == NO_SOCKET) return false;
    const bool has_route = connect(handle, &address.any, system_address_size(&address)) == 0;
    if (has_route) *source = address_of(handle).ip;
    closesocket(handle);
    return has_route;
}
