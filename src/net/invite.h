/* An invite: the one text that a host passes to its friends. docs/protocol.md gives its layout. */
#pragma once

#include "net/credentials.h"
#include "net/link.h"

typedef struct Invite {
    Addresses addresses; /* A guest tries them all at once. */
    Secret secret;
    Code code; /* A guest who typed an address and a code has this in place of the secret. */
} Invite;

/* Returns the invite with this address first. */
Invite invite_with_address(const Invite *invite, Address address);

/* The text holds the addresses and the secret. */
ShortString invite_write(const Invite *invite);

/* Whether the text seems to hold an invite, though it may be a damaged one. */
bool invite_is_in(const char *text);
/* Finds the invite in a text as people paste it: in any case, wrapped over lines, and with other
 * words around it. */
bool invite_read(const char *text, Invite *invite, Error *error);
