/* Why a match is over, or was never begun. */
#pragma once

/* These numbers cross the wire. */
typedef enum Parting {
    PARTING_NONE,
    PARTING_PROTOCOL,
    PARTING_WRONG_CODE,
    PARTING_TOO_MANY_TRIES,
    PARTING_FULL,
    PARTING_BEGUN,
    PARTING_LEFT,
    PARTING_DROPPED,
    PARTING_DESYNC,
    PARTING_RULES,
    PARTING_BAD_OFFER,
    PARTING_NO_ANSWER,
    PARTING_SILENCE,
    PARTING_FINISHED,
    PARTINGS
} Parting;

/* What a player is told. */
const char *parting_words(Parting parting);
