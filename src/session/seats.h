/* Who plays which seat of a session, and on what. Alone, a player may use every device; on a couch
 * each has one, and a pilot flies any seat that has none. */
#pragma once

#include "session/session.h"

/* Seats the launch's players in a drive that has just been made or taken over. */
void seats_assign(Session *session);
/* Gives the player the first seat, which the pilot has held so far. */
void seats_relieve_pilot(Session *session);
/* Gives a device that has just been pressed a seat, if it has none and a pilot has one. Returns
 * whether it did. */
bool seats_welcome(Session *session, InputCode pressed);
/* Gives each played seat what its device now holds; or unless `attending`, nothing. */
void seats_read_devices(Session *session, bool attending);
void seats_rumble(const Session *session, float strength);

bool seat_is_played(const Session *session, int seat);
/* A bit for each seat that a person plays on this machine. */
unsigned seats_played(const Session *session);
/* Whether the latest action came from that seat's player. */
bool seat_acted(const Session *session, int seat);
/* The first that is played on this machine, or else the one that it would be. */
int seats_own(const Session *session);
/* What a HUD says of a seat besides its number, or "". */
const char *seat_note(const Session *session, int seat);
