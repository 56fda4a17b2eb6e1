#include "net/parting.h"

const char *parting_words(Parting parting) {
    static const char *const WORDS[PARTINGS] = {
        [PARTING_NONE] = "",
        [PARTING_PROTOCOL] =
            "The host speaks another protocol version. Use the same version of Tidestorm.",
        [PARTING_WRONG_CODE] = "The host refused: that is the wrong code.",
        [PARTING_TOO_MANY_TRIES] = "The host refused: too many wrong codes. Try again in a minute.",
        [PARTING_FULL] = "The host refused: every seat is taken.",
        [PARTING_BEGUN] = "The host refused: the run has already begun.",
        [PARTING_LEFT] = "The host has left.",
        [PARTING_DROPPED] = "The host lost touch with you, and went on without you.",
        [PARTING_DESYNC] = "Desync: the players' runs no longer agree, so the run has ended.",
        [PARTING_RULES] = "The host has another rules version. Use the same version of Tidestorm.",
        [PARTING_BAD_OFFER] = "The host's run cannot be played here.",
        [PARTING_NO_ANSWER] =
            "No answer from the host. Check the address, the port and the firewall.",
        [PARTING_SILENCE] = "The connection to the host was lost.",
        [PARTING_FINISHED] = "",
    };
    return WORDS[parting];
}
