/* This machine's network interfaces. */
#pragma once

#include "platform/address.h"

/* One address of an interface that is up. */
typedef struct Interface {
    Ip ip;
    bool can_broadcast; /* Only IPv4 can. */
    Ip broadcast;
} Interface;

typedef void InterfaceVisitor(void *context, const Interface *interface_address);

/* Loopback is left out. */
void interfaces_visit(InterfaceVisitor *visit, void *context);
