#include "net/disconnect.h"

const char *disconnect_message(DisconnectReason disconnect) {
    static const char *const MESSAGES[DISCONNECT_REASON_COUNT] = {
        [DISCONNECT_NONE] = "",
        [DISCONNECT_PROTOCOL] =
            "The host speaks another protocol version. Use the same version of Tidestorm.",
        [DISCONNECT_WRONG_CODE] = "The host refused: that is the wrong code.",
        [DISCONNECT_TOO_MANY_TRIES] =
            "The host refused: too many wrong codes. Try again in a minute.",
        [DISCONNECT_FULL] = "The host refused: every seat is taken.",
        [DISCONNECT_BEGUN] = "The host refused: the run has begun, and a player holds every seat.",
        [DISCONNECT_LEFT] = "The host has left.",
        [DISCONNECT_DROPPED] = "The host lost touch with you, and went on without you.",
        [DISCONNECT_DESYNC] = "Desync: the players' runs no longer agree, so the run has ended.",
        [DISCONNECT_RULES] =
            "The host has another rules version. Use the same version of Tidestorm.",
        [DISCONNECT_BAD_CONFIG] = "The host's run cannot be played here.",
        [DISCONNECT_NO_ANSWER] =
            ("No answer from the host. It may have stopped hosting, or a router or firewall is in "
             "the way. Try letting another player host."),
        [DISCONNECT_SILENCE] = "The connection to the host was lost.",
        [DISCONNECT_FINISHED] = "",
        [DISCONNECT_WRONG_INVITE] =
            "The host refused: that invite is an old one. Ask for a new one.",
    };
    return MESSAGES[disconnect];
}

void wire_disconnect_reason(Wire *wire, DisconnectReason *reason) {
    *reason = (DisconnectReason)wire_uint(wire, *reason, 1, DISCONNECT_REASON_COUNT - 1);
    wire->in.failed |= *reason == DISCONNECT_NONE;
}
