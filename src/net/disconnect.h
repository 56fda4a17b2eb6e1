/* Why a match is over, or was never begun. */
#pragma once

/* These numbers cross the wire. */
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
    DISCONNECT_REASON_COUNT
} DisconnectReason;

/* What a player is told. */
const char *disconnect_message(DisconnectReason disconnect);
