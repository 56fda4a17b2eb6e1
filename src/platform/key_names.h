/* What keys and buttons are called, on this keyboard layout and on the make of pad in hand. */
#pragma once

#include "base/short_string.h"
#include "platform/devices.h"

/* Each is empty if there is nothing to press. The last two are for the device in hand. */
ShortString key_name_of_input(const Devices *devices, InputCode pressed);
ShortString key_name_of_action(const Devices *devices, Action action);
/* CONTROL_MOVE and CONTROL_AIM stand for all four ways, as in "WASD" or "Left stick". */
ShortString key_name_of_control(const Devices *devices, Control control);
