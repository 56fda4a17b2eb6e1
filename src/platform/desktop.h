/* The SDL window and renderer, and other desktop services: the clipboard, the system's languages,
 * the file manager and message boxes. */
#pragma once

#include <SDL.h>

#include "base/bytes.h"
#include "base/error.h"
#include "base/short_string.h"
#include "platform/paths.h"
#include "platform/placement.h"

typedef struct Desktop {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Placement placement; /* Where the window was opened, or last came to rest. */
    bool fullscreen, vsync, pointer_confined;
} Desktop;

/* Initialises SDL's video and game controllers, and opens the window. Falls back to the software
 * renderer if there is no accelerated one. With `shown` false the window is hidden, for screenshots
 * and benchmarks. */
bool desktop_open(Desktop *desktop, Placement placement, bool shown, Error *error);
/* Closes the window and shuts SDL down. Safe to call on a zeroed Desktop. */
void desktop_close(Desktop *desktop);

void desktop_set_mode(Desktop *desktop, bool fullscreen, bool vsync);
/* Keeps the pointer inside the window, or frees it. SDL suspends this while another window has the
 * focus. */
void desktop_confine_pointer(Desktop *desktop, bool confined);
bool desktop_is_minimised(const Desktop *desktop);
/* Returns the refresh rate of the window's display in hertz, or 0 if it is unknown. */
int desktop_refresh_rate(const Desktop *desktop);
/* Returns the nth of the system's preferred language codes, or "" past the last. Each language is
 * listed first with its country and then without: "pt-br", "pt". */
ShortString desktop_language(int nth);
/* Returns the number of pixels per unit of mouse position, which is above 1 on a high-DPI
 * display. */
float desktop_density(const Desktop *desktop);

/* Puts the text on the system's clipboard. */
void desktop_set_clipboard(const char *text);

/* Shows the folder in the system's file manager. */
bool desktop_show_folder(const char *path, Error *error);
/* Shows an error message box, and blocks until it is dismissed. Returns at once if there is no
 * display, or if the video driver shows nothing. */
void desktop_alert(const char *message);
/* Appends the message as the box shows it: wrapped, and cut short after some lines. */
void desktop_fit_alert(const char *message, Bytes *fitted);
