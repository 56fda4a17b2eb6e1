/* Where a window is on the desktop. All values are in window units, and a display to the left of
 * or above the main one has negative coordinates. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* A zeroed Placement asks for the default size, in the middle of the main display. */
typedef struct Placement {
    SDL_Rect area; /* The window without its frame, when it is neither maximised nor full screen. */
    bool positioned; /* If this is false, only the area's size counts. */
    bool maximised;
} Placement;

static inline Placement placement_of_size(int width, int height) {
    return (Placement){.area = {.w = width, .h = height}};
}

/* Whether a window there could be used: its top edge, by which it is dragged, and at least half of
 * its area are on these displays. */
bool placement_is_reachable(SDL_Rect area, const SDL_Rect *displays, int display_count);

/* Returns where to open a window. An area that is missing, or out of reach on the present displays,
 * is replaced by the default. SDL's video must be initialised. */
Placement placement_resolve(Placement wanted);
/* Shows a new, hidden window in its place, and maximises it if need be. */
void placement_show(Placement placement, SDL_Window *window);
/* Returns the window's placement. What a maximised, minimised or full-screen window does not reveal
 * is taken from `before`. */
Placement placement_read(SDL_Window *window, Placement before);
