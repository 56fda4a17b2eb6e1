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
        [DISCONNECT_BEGUN] = "The host refused: the run has already begun.",
        [DISCONNECT_LEFT] = "The host has left.",
        [DISCONNECT_DROPPED] = "The host lost touch with you, and went on without you.",
        [DISCONNECT_DESYNC] = "Desync: the players' runs no longer agree, so the run has ended.",
        [DISCONNECT_RULES] =
            "The host has another rules version. Use the same version of Tidestorm.",
        [DISCONNECT_BAD_CONFIG] = "The host's run cannot be played here.",
        [DISCONNECT_NO_ANSWER] =
            "No answer from the host. Check the address, the port and the firewall.",
        [DISCONNECT_SILENCE] = "The connection to the host was lost.",
        [DISCONNECT_FINISHED] = "",
    };
    return MESSAGES[disconnect];
}
