#include "platform/placement.h"

bool placement_is_reachable(SDL_Rect area, const SDL_Rect *displays, int display_count) {
    enum { GRIP_WIDTH = 100 };
    int64_t visible = 0;
    bool has_grip = false;
    for (int i = 0; i < display_count; i++) {
        SDL_Rect part;
        if (!SDL_IntersectRect(&area, &displays[i], &part)) continue;
        visible += (int64_t)part.w * part.h;
        has_grip |= part.y == area.y && part.w >= GRIP_WIDTH;
    }
    return has_grip && 2 * visible >= (int64_t)area.w * area.h;
}

static bool is_on_present_displays(SDL_Rect area) {
    enum { MAX_DISPLAYS = 32 };
    SDL_Rect displays[MAX_DISPLAYS] = {{0}};
    const int count = SDL_min(SDL_GetNumVideoDisplays(), MAX_DISPLAYS);
    for (int i = 0; i < count; i++) SDL_GetDisplayBounds(i, &displays[i]);
    return placement_is_reachable(area, displays, count);
}

/* Picks the largest 16:9 size, up to 1280x720, that fits on the desktop with its window frame. */
static Placement default_placement(void) {
    enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, FRAME = 48 };
    SDL_Rect room = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT + FRAME};
    SDL_GetDisplayUsableBounds(0, &room);
    const int width =
        SDL_min(SDL_min(DEFAULT_WIDTH, room.w), (room.h - FRAME) * DEFAULT_WIDTH / DEFAULT_HEIGHT);
    return placement_of_size(width, width * DEFAULT_HEIGHT / DEFAULT_WIDTH);
}

Placement placement_resolve(Placement wanted) {
    const bool usable = wanted.positioned ? is_on_present_displays(wanted.area) : wanted.area.w > 0;
    Placement placement = usable ? wanted : default_placement();
    placement.maximised = wanted.maximised;
    if (!placement.positioned) placement.area.x = placement.area.y = SDL_WINDOWPOS_CENTERED;
    return placement;
}

void placement_show(Placement placement, SDL_Window *window) {
    SDL_ShowWindow(window);
    /* On X11 a new window's position is taken as its frame's, so the window would creep down by its
     * title bar at each launch. SDL allows for the frame once an event has told it the size. */
    SDL_PumpEvents();
    if (placement.positioned) SDL_SetWindowPosition(window, placement.area.x, placement.area.y);
    if (placement.maximised) SDL_MaximizeWindow(window);
}

Placement placement_read(SDL_Window *window, Placement before) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & SDL_WINDOW_MINIMIZED) return before;
    SDL_Rect now;
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.w, &now.h);
    if (!(flags & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)))
        return (Placement){now, .positioned = true};
    Placement placement = before;
    SDL_Rect *area = &placement.area;
    if (!(flags & SDL_WINDOW_FULLSCREEN)) placement.maximised = true;
    /* The window may have been sent to another display, and should open there next time. */
    if (!before.positioned ||
        !SDL_PointInRect(&(SDL_Point){area->x + area->w / 2, area->y + area->h / 2}, &now)) {
        area->x = now.x + SDL_max(now.w - area->w, 0) / 2;
        area->y = now.y + SDL_max(now.h - area->h, 0) / 2;
        placement.positioned = true;
    }
    return placement;
}
