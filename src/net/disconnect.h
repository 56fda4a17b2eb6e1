/* The reasons why a match ends, or why joining one fails. */
#pragma once

#include "net/wire.h"

/* These values are sent in packets, so their numbers must not change. */
typedef enum DisconnectReason {
    DISCONNECT_NONE,
    DISCONNECT_PROTOCOL,
    DISCONNECT_WRONG_CODE,
    DISCONNECT_TOO_MANY_TRIES,
    DISCONNECT_FULL,
    DISCONNECT_BEGUN,
    DISCONNECT_LEFT,
    DISCONNECT_DROPPED,
    DISCONNECT_DESYNC,
    DISCONNECT_RULES,
    DISCONNECT_BAD_CONFIG,
    DISCONNECT_NO_ANSWER,
    DISCONNECT_SILENCE,
    DISCONNECT_FINISHED,
    DISCONNECT_WRONG_INVITE,
    DISCONNECT_REASON_COUNT
} DisconnectReason;

/* Returns the message to show the player. */
const char *disconnect_message(DisconnectReason disconnect);
/* Reading DISCONNECT_NONE fails. */
void wire_disconnect_reason(Wire *wire, DisconnectReason *reason);
