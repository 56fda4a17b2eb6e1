/* Display names of keys and buttons, for the current keyboard layout and the active pad's brand. */
#pragma once

#include "base/short_string.h"
#include "platform/devices.h"

/* Each function returns "" if nothing is bound. The action and control versions name the binding on
 * the device that was used last. */
ShortString key_name_of_input(const Devices *devices, InputCode input);
ShortString key_name_of_action(const Devices *devices, Action action);
/* CONTROL_MOVE and CONTROL_AIM name all four directions, as in "W A S D" or "Left stick". */
ShortString key_name_of_control(const Devices *devices, Control control);
