/* What the profile remembers of recent online runs. */
#pragma once

#include "net/match.h"
#include "profile/profile.h"

/* Remembers the run and the seat, in case the player has to join it again. Returns the id under
 * which its rewards are paid, which is the same each time, so that they are paid once. */
ShortString online_remember_run(Profile *profile, const Match *match);
/* The seat that the player held in the last online run. */
FormerSeat online_former_seat(const Profile *profile);
