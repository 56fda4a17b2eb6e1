#include "driver/input_buffer.h"

#include <string.h>

static bool is_tilted(Stick stick) {
    return stick.x || stick.y;
}

void input_buffer_hold(InputBuffer *buffer, Input held) {
    if (!is_tilted(buffer->held.move) && is_tilted(held.move)) buffer->tapped.move = held.move;
    if (!is_tilted(buffer->held.aim) && is_tilted(held.aim)) buffer->tapped.aim = held.aim;
    buffer->tapped.buttons |= (uint8_t)(held.buttons & ~buffer->held.buttons);
    buffer->held = held;
}

void input_buffer_command(InputBuffer *buffer, Command command) {
    if (buffer->command_count < INPUT_BUFFER_COMMANDS)
        buffer->commands[buffer->command_count++] = command;
}

Input input_buffer_take(InputBuffer *buffer) {
    const Input held = buffer->held, tapped = buffer->tapped;
    /* A button that was released and pressed again is reported as up for one tick. Otherwise the
     * two presses would look like one long one. */
    const uint8_t pressed_again = tapped.buttons & buffer->last_buttons;
    Input input = {is_tilted(held.move) ? held.move : tapped.move,
                   is_tilted(held.aim) ? held.aim : tapped.aim,
                   (held.buttons | tapped.buttons) & (uint8_t)~pressed_again,
                   {0}};
    buffer->tapped = (Input){.buttons = pressed_again};
    buffer->last_buttons = input.buttons;
    if (buffer->command_count > 0) {
        input.command = buffer->commands[0];
        memmove(buffer->commands, buffer->commands + 1,
                (size_t)--buffer->command_count * sizeof(Command));
    }
    return input;
}
