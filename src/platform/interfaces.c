#include "platform/socket_api.h"

#include "platform/interfaces.h"

#include <stdlib.h>

#include "base/memory.h"

static void visit_address(InterfaceVisitor *visit, void *context, const struct sockaddr *address,
                          uint32_t host_mask) {
    const Ip ip = address_from_system(address).ip;
    Interface found = {ip, ip_is_v4(ip) && host_mask > 1, ip};
    for (int i = 0; i < IP_BYTES - IPV4_AT; i++)
        found.broadcast.bytes[IP_BYTES - 1 - i] |= (uint8_t)(host_mask >> 8 * i);
    if (!ip_is_loopback(ip)) visit(context, &found);
}

#ifdef _WIN32
void interfaces_visit(InterfaceVisitor *visit, void *context) {
    enum { SKIPPED = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER };
    ULONG size = 0;
    GetAdaptersAddresses(AF_UNSPEC, SKIPPED, NULL, NULL, &size);
    IP_ADAPTER_ADDRESSES *list = memory_alloc(size, 1);
    const bool listed = GetAdaptersAddresses(AF_UNSPEC, SKIPPED, NULL, list, &size) == NO_ERROR;
    for (const IP_ADAPTER_ADDRESSES *adapter = listed ? list : NULL; adapter;
         adapter = adapter->Next)
        for (const IP_ADAPTER_UNICAST_ADDRESS *entry = adapter->FirstUnicastAddress;
             entry && adapter->OperStatus == IfOperStatusUp; entry = entry->Next)
            if (is_internet_address(entry->Address.lpSockaddr))
                visit_address(
                    visit, context, entry->Address.lpSockaddr,
                    entry->OnLinkPrefixLength < 32 ? UINT32_MAX >> entry->OnLinkPrefixLength : 0);
    free(list);
}

#else
void interfaces_visit(InterfaceVisitor *visit, void *context) {
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0) return;
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
        if (!is_internet_address(entry->ifa_addr) || !(entry->ifa_flags & IFF_RUNNING)) continue;
        const struct sockaddr_in *mask = (const void *)entry->ifa_netmask;
        const bool broadcasts =
            entry->ifa_addr->sa_family == AF_INET && entry->ifa_flags & IFF_BROADCAST && mask;
        visit_address(visit, context, entry->ifa_addr,
                      broadcasts ? ~ntohl(mask->sin_addr.s_addr) : 0);
    }
    freeifaddrs(list);
}

#endif
