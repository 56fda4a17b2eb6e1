#include "platform/desktop.h"

#include "platform/wall_clock.h"

/* With no display SDL quietly takes a driver that shows nothing, and the game would seem to hang.
 */
static bool fell_back_to_nothing(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_getenv("SDL_VIDEODRIVER") &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

bool desktop_open(Desktop *desktop, int width, int height, bool shown, Error *error) {
    *desktop = (Desktop){0};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, shown ? "0" : "1"); /* A screenshot reads no events. */
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return fail(error, "cannot use the display: %s", SDL_GetError());
    if (shown && fell_back_to_nothing())
        return fail(error, "there is no display to open a window on; 'tidestorm sim' needs none");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* Without it, the keyboard still works. */
    SDL_StopTextInput();
    const Uint32 flags =
        shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    desktop->window = SDL_CreateWindow("Tidestorm", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       width, height, flags);
    if (!desktop->window) return fail(error, "cannot open a window: %s", SDL_GetError());
    desktop->renderer = SDL_CreateRenderer(desktop->window, -1,
                                           SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC |
                                               SDL_RENDERER_TARGETTEXTURE);
    if (!desktop->renderer)
        desktop->renderer = SDL_CreateRenderer(desktop->window, -1, SDL_RENDERER_SOFTWARE);
    return desktop->renderer || fail(error, "cannot draw in the window: %s", SDL_GetError());
}

void desktop_close(Desktop *desktop) {
    if (desktop->renderer) SDL_DestroyRenderer(desktop->renderer);
    if (desktop->window) SDL_DestroyWindow(desktop->window);
    *desktop = (Desktop){0};
    SDL_Quit();
}

void desktop_present(const Desktop *desktop, int64_t frame_began_nanoseconds) {
    enum { SHORTEST_FRAME_MS = 4, HIDDEN_FRAME_MS = 50 };
    SDL_RenderPresent(desktop->renderer);
    const bool hidden = SDL_GetWindowFlags(desktop->window) & SDL_WINDOW_MINIMIZED;
    const int64_t rest = (hidden ? HIDDEN_FRAME_MS : SHORTEST_FRAME_MS) -
                         (wall_nanoseconds() - frame_began_nanoseconds) / 1000000;
    if (rest > 1) SDL_Delay((Uint32)rest - 1);
}

float desktop_density(const Desktop *desktop) {
    int units = 0, pixels = 0;
    SDL_GetWindowSize(desktop->window, &units, NULL);
    SDL_GetRendererOutputSize(desktop->renderer, &pixels, NULL);
    return units > 0 ? (float)pixels / (float)units : 1;
}

bool desktop_is_closing(void) {
    return SDL_QuitRequested();
}

void desktop_copy(const char *text) {
    SDL_SetClipboardText(text);
}

Path desktop_paste(void) {
    char *text = SDL_GetClipboardText();
    const Path pasted = path_format("%s", text ? text : "");
    SDL_free(text);
    return pasted;
}
