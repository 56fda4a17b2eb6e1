/* Buffers a player's input between frames and ticks. A press between two ticks is delivered to
 * exactly one tick, even if it is released before then. A zeroed InputBuffer is empty. */
#pragma once

#include "sim/input.h"

enum { INPUT_BUFFER_COMMANDS = 8 };

typedef struct InputBuffer {
    Input held;
    Input tapped;         /* Pressed since the last tick, and possibly released already. */
    uint8_t last_buttons; /* The buttons that the last tick received. */
    Command commands[INPUT_BUFFER_COMMANDS];
    int command_count;
} InputBuffer;

/* Sets the sticks and buttons that are down now. Call it on every change. */
void input_buffer_hold(InputBuffer *buffer, Input held);
/* Queues a command; each tick takes one. When the queue is full, it is dropped. */
void input_buffer_command(InputBuffer *buffer, Command command);
Input input_buffer_take(InputBuffer *buffer);
