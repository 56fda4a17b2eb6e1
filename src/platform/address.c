#include "platform/socket_api.h"

void network_start(void) {
#ifdef _WIN32
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
#endif
}

bool ip_equal(Ip a, Ip b) {
    return memcmp(a.bytes, b.bytes, IP_BYTES) == 0 && a.scope == b.scope;
}

static bool is_in_range(Ip ip, Ip first, int prefix_bits) {
    const int whole = prefix_bits / 8;
    return memcmp(ip.bytes, first.bytes, (size_t)whole) == 0 &&
           (ip.bytes[whole] ^ first.bytes[whole]) >> (8 - prefix_bits % 8) == 0;
}

static bool is_in_v4_range(Ip ip, uint8_t first, uint8_t second, int prefix_bits) {
    return is_in_range(ip, (Ip)IPV4(first, second, 0, 0), 8 * IPV4_AT + prefix_bits);
}

bool ip_is_v4(Ip ip) {
    return is_in_v4_range(ip, 0, 0, 0);
}

bool ip_is_any(Ip ip) {
    return ip_equal(ip, (Ip){0}) || ip_equal(ip, (Ip)IPV4(0, 0, 0, 0));
}

bool ip_is_loopback(Ip ip) {
    return is_in_v4_range(ip, 127, 0, 8) || ip_equal(ip, (Ip)IPV6_LOOPBACK);
}

bool ip_is_link_local(Ip ip) {
    return is_in_v4_range(ip, 169, 254, 16) || is_in_range(ip, (Ip){{0xFE, 0x80}, 0}, 10);
}

bool ip_is_public(Ip ip) {
    if (!ip_is_v4(ip)) return is_in_range(ip, (Ip){{0x20}, 0}, 3);
    return !ip_is_loopback(ip) && !ip_is_link_local(ip) && !is_in_v4_range(ip, 0, 0, 8) &&
           !is_in_v4_range(ip, 10, 0, 8) && !is_in_v4_range(ip, 100, 64, 10) &&
           !is_in_v4_range(ip, 172, 16, 12) && !is_in_v4_range(ip, 192, 168, 16) &&
           !is_in_v4_range(ip, 192, 0, 24) && !is_in_v4_range(ip, 198, 18, 15) &&
           !is_in_v4_range(ip, 224, 0, 3);
}

ShortString format_ip(Ip ip) {
    ShortString text = {{0}};
    inet_ntop(ip_is_v4(ip) ? AF_INET : AF_INET6, ip.bytes + (ip_is_v4(ip) ? IPV4_AT : 0), text.text,
              sizeof text.text);
    return text;
}

ShortString format_address(Address address, uint16_t usual_port) {
    if (address.port == usual_port) return format_ip(address.ip);
    return short_string(ip_is_v4(address.ip) ? "%s:%d" : "[%s]:%d", format_ip(address.ip).text,
                        address.port);
}

bool addresses_add(Addresses *addresses, Address address) {
    for (int i = 0; i < addresses->count; i++)
        if (address_equal(addresses->items[i], address)) return true;
    if (addresses->count == MAX_ADDRESSES) return false;
    addresses->items[addresses->count++] = address;
    return true;
}

SystemAddress address_to_system(Address address) {
    SystemAddress system = {.v6 = {0}};
    if (ip_is_v4(address.ip)) {
        system.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(address.port)};
        memcpy(&system.v4.sin_addr, address.ip.bytes + IPV4_AT, IP_BYTES - IPV4_AT);
    } else {
        system.v6.sin6_family = AF_INET6;
        system.v6.sin6_port = htons(address.port);
        system.v6.sin6_scope_id = address.ip.scope;
        memcpy(&system.v6.sin6_addr, address.ip.bytes, IP_BYTES);
    }
    return system;
}

Address address_from_system(const struct sockaddr *address) {
    const SystemAddress *system = (const void *)address;
    Address result = {IPV4(0, 0, 0, 0), 0};
    if (address->sa_family == AF_INET) {
        result.port = ntohs(system->v4.sin_port);
        memcpy(result.ip.bytes + IPV4_AT, &system->v4.sin_addr, IP_BYTES - IPV4_AT);
    } else {
        result.port = ntohs(system->v6.sin6_port);
        result.ip.scope = system->v6.sin6_scope_id;
        memcpy(result.ip.bytes, &system->v6.sin6_addr, IP_BYTES);
    }
    return result;
}

static bool look_up(const char *name, int flags, uint16_t port, Addresses *found) {
    struct addrinfo *list;
    *found = (Addresses){0};
    network_start();
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_flags = flags, .ai_socktype = SOCK_DGRAM},
                    &list) != 0)
        return false;
    for (const struct addrinfo *entry = list; entry; entry = entry->ai_next)
        if (is_internet_address(entry->ai_addr))
            addresses_add(found, (Address){address_from_system(entry->ai_addr).ip, port});
    freeaddrinfo(list);
    return found->count > 0;
}

bool ip_parse(const char *text, Ip *ip) {
    Addresses found;
    if (!look_up(text, AI_NUMERICHOST, 0, &found)) return false;
    *ip = found.items[0].ip;
    return true;
}

bool address_resolve(const char *text, uint16_t usual_port, Addresses *found, Error *error) {
    const bool bracketed = *text == '[', bare_v6 = strchr(text, ':') != strrchr(text, ':');
    const char *start = text + bracketed,
               *end = start + strcspn(start, bracketed ? "]"
                                             : bare_v6 ? ""
                                                       : ":"),
               *rest = end + (*end == ']');
    const ShortString name = short_string("%.*s", (int)(end - start), start);
    uint64_t port = usual_port;
    if (!*name.text || (bracketed && *end != ']') || (*rest && *rest != ':'))
        return fail(error, "expected an address, such as 192.168.1.20 or [fd00::20]:%d",
                    usual_port);
    if (*rest && (!text_to_uint(rest + 1, &port) || port < 1 || port > UINT16_MAX))
        return fail(error, "the port in \"%s\" is not a number from 1 to 65535", text);
    if (bracketed || bare_v6)
        return look_up(name.text, AI_NUMERICHOST, (uint16_t)port, found) ||
               fail(error, "\"%s\" is not an IPv6 address", name.text);
    return look_up(name.text, 0, (uint16_t)port, found) ||
           fail(error, "no machine is known as \"%s\"", name.text);
}
