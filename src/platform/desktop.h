/* The window and its renderer. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "base/short_string.h"
#include "platform/paths.h"

typedef struct Desktop {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool fullscreen, vsync;
} Desktop;

/* Starts SDL's video and pads. Falls back to the software renderer where there is no other.
 * A window that is not `shown` is only for taking a screenshot. A width of 0 asks for a size that
 * fits the desktop. */
bool desktop_open(Desktop *desktop, int width, int height, bool shown, Error *error);
/* Also takes a zeroed Desktop. */
void desktop_close(Desktop *desktop);

void desktop_set_mode(Desktop *desktop, bool fullscreen, bool vsync);
bool desktop_is_minimised(const Desktop *desktop);
/* The system's languages, best first, each with and then without its country: "pt-br", "pt". Empty
 * past the last. */
ShortString desktop_language(int nth);
/* Pixels per unit of the pointer's position, which on a dense display is more than 1. */
float desktop_density(const Desktop *desktop);
/* Whether the player has asked to quit, for long work to look at now and then. */
bool desktop_is_closing(void);

/* Puts the text on the system's clipboard. */
void desktop_copy(const char *text);

/* Shows the folder in the system's file manager. */
bool desktop_show_folder(const char *path, Error *error);
/* Puts up a dialogue, and waits until it is dismissed. */
void desktop_alert(const char *message);
