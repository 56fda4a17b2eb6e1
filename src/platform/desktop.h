/* The window and its renderer. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "platform/paths.h"

typedef struct Desktop {
    SDL_Window *window;
    SDL_Renderer *renderer;
} Desktop;

/* Starts SDL's video and pads. Falls back to the software renderer where there is no other.
 * A window that is not `shown` is only for taking a screenshot. */
bool desktop_open(Desktop *desktop, int width, int height, bool shown, Error *error);
/* Also takes a zeroed Desktop. */
void desktop_close(Desktop *desktop);

/* Shows the frame. Rests if it came sooner than any display needs, or cannot be seen. */
void desktop_present(const Desktop *desktop, int64_t frame_began_nanoseconds);
/* Pixels per unit of the pointer's position, which on a dense display is more than 1. */
float desktop_density(const Desktop *desktop);
/* Whether the player has asked to quit, for long work to look at now and then. */
bool desktop_is_closing(void);

/* The system's clipboard. What is pasted is cut to the length of a path. */
void desktop_copy(const char *text);
Path desktop_paste(void);
