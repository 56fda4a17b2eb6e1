/* Assigns input devices to a session's seats (player slots). A lone player may use any device. In
 * local co-op each player has one device, and the pilot plays any seat that has none. */
#pragma once

#include "session/session.h"

/* Assigns the launch's devices to seats. Call it after creating the drive or taking over a
 * replay. */
void seats_assign(Session *session);
/* Hands the first seat from the pilot to the player. */
void seats_take_over_from_pilot(Session *session);
/* Drop-in join for local co-op. If `pressed` is the confirm button of a device that has no seat,
 * that device takes over a seat from the pilot. Returns whether it did. */
bool seats_try_join(Session *session, InputCode pressed);
/* Reads each local player's device into their seat's input buffer. If `attending` is false, the
 * seats get empty input instead. */
void seats_read_devices(Session *session, bool attending);
void seats_rumble(const Session *session, float strength);

/* Whether a person on this machine plays that seat. */
bool seat_is_local_player(const Session *session, int seat);
/* Returns a mask with a bit for each seat that a person on this machine plays. */
unsigned seats_played(const Session *session);
/* Whether the latest action came from that seat's player. */
bool seat_acted(const Session *session, int seat);
/* Returns the first seat that a person on this machine plays. If there is none, returns this
 * machine's seat online, and 0 otherwise. */
int seats_first_local(const Session *session);
/* Returns the name of a control's button on that seat's device, or "" if nobody here plays it. */
ShortString seat_key_name(const Session *session, int seat, Control control);
/* Returns the text shown beside a seat's number, such as "You" or "Pilot", or "" for none. */
ShortString seat_note(const Session *session, int seat);
/* Says who has a seat of a match, and with what ping. */
ShortString seat_online_name(const Ui *ui, const Match *match, int seat);
