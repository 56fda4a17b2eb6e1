#include "platform/desktop.h"

#include "platform/browser.h"

static bool driver_is_headless(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
           SDL_strcmp(driver, "evdev") == 0;
}

bool desktop_open(Desktop *desktop, Placement placement, bool shown, Error *error) {
    enum { MIN_WIDTH = 640, MIN_HEIGHT = 360 };
    *desktop = (Desktop){.vsync = true};
    /* SDL turns Ctrl-C into an event, which a hidden window would never read. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, shown ? "0" : "1");
    /* Makes Windows size the window in points, as other systems do. The hint is a string literal
     * because older SDL versions have no macro for it. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", shown ? "1" : "0");
    /* Otherwise Windows hides an IME's candidate list. SDL 2.0.18 has no macro for this either. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return fail(error, "cannot use the display: %s", SDL_GetError());
    /* With no display, SDL silently picks a driver that shows nothing, and the game would seem to
     * hang. */
    if (shown && driver_is_headless() && !SDL_getenv("SDL_VIDEODRIVER"))
        return fail(error, "there is no display to open a window on; 'tidestorm sim' needs none");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* Without it, the keyboard still works. */
    SDL_StopTextInput();
    desktop->placement = placement_resolve(placement);
    const SDL_Rect area = desktop->placement.area;
    const Uint32 flags =
        SDL_WINDOW_HIDDEN | (shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : 0);
    desktop->window = SDL_CreateWindow("Tidestorm", area.x, area.y, area.w, area.h, flags);
    if (!desktop->window) return fail(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(desktop->window, SDL_min(area.w, MIN_WIDTH),
                             SDL_min(area.h, MIN_HEIGHT));
    desktop->renderer = SDL_CreateRenderer(desktop->window, -1,
                                           SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC |
                                               SDL_RENDERER_TARGETTEXTURE);
    if (!desktop->renderer)
        desktop->renderer = SDL_CreateRenderer(desktop->window, -1, SDL_RENDERER_SOFTWARE);
    if (!desktop->renderer) return fail(error, "cannot draw in the window: %s", SDL_GetError());
    /* This comes last, since creating a renderer may replace the system's window. */
    if (shown) placement_show(desktop->placement, desktop->window);
    return true;
}

void desktop_close(Desktop *desktop) {
    if (desktop->renderer) SDL_DestroyRenderer(desktop->renderer);
    if (desktop->window) SDL_DestroyWindow(desktop->window);
    *desktop = (Desktop){0};
    SDL_Quit();
}

void desktop_set_mode(Desktop *desktop, bool fullscreen, bool vsync) {
    if (fullscreen != desktop->fullscreen)
        SDL_SetWindowFullscreen(desktop->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (vsync != desktop->vsync) SDL_RenderSetVSync(desktop->renderer, vsync);
    desktop->fullscreen = fullscreen;
    desktop->vsync = vsync;
}

void desktop_confine_pointer(Desktop *desktop, bool confined) {
    if (confined != desktop->pointer_confined)
        SDL_SetWindowMouseGrab(desktop->window, confined ? SDL_TRUE : SDL_FALSE);
    desktop->pointer_confined = confined;
}

bool desktop_is_minimised(const Desktop *desktop) {
    return SDL_GetWindowFlags(desktop->window) & SDL_WINDOW_MINIMIZED;
}

int desktop_refresh_rate(const Desktop *desktop) {
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(desktop->window);
    return SDL_GetCurrentDisplayMode(display, &mode) == 0 ? mode.refresh_rate : 0;
}

ShortString desktop_language(int nth) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const SDL_Locale *locale = locales;
    for (int i = 0; locale && locale->language && i < nth / 2; i++) locale++;
    ShortString code = !locale || !locale->language ? (ShortString){{0}}
                       : nth % 2 == 0 && locale->country
                           ? short_string("%s-%s", locale->language, locale->country)
                           : short_string("%s", locale->language);
    text_lower(code.text);
    SDL_free(locales);
    return code;
}

float desktop_density(const Desktop *desktop) {
    int units = 0, pixels = 0;
    SDL_GetWindowSize(desktop->window, &units, NULL);
    SDL_GetRendererOutputSize(desktop->renderer, &pixels, NULL);
    return units > 0 ? (float)pixels / (float)units : 1;
}

void desktop_set_clipboard(const char *text) {
    SDL_SetClipboardText(text);
    browser_copy(text);
}

bool desktop_show_folder(const char *path, Error *error) {
    const bool as_url = path[0] == '/'; /* A Windows path needs no URL encoding. */
    Bytes target = {0};
    bytes_print(&target, "%s", as_url ? "file://" : "");
    for (const char *letter = path; *letter; letter++)
        bytes_print(&target,
                    !as_url || SDL_isalnum(*letter) || SDL_strchr("/._-", *letter) ? "%c"
                                                                                   : "%%%02X",
                    (unsigned char)*letter);
    const bool shown = SDL_OpenURL(bytes_as_text(&target)) == 0 ||
                       fail(error, "cannot open a file manager; the folder is %s", path);
    bytes_release(&target);
    return shown;
}

/* SDL's own box on X11 neither wraps nor scrolls, so a long message would push its button off the
 * screen. */
void desktop_fit_alert(const char *message, Bytes *fitted) {
    enum { WRAP_COLUMN = 80, MAX_COLUMNS = 120, MAX_LINES = 16 };
    int lines = 0;
    for (int column = 0; *message && lines < MAX_LINES; message++) {
        const bool starts_character = (*message & 0xC0) != 0x80,
                   is_break = *message == '\n' || (*message == ' ' && column >= WRAP_COLUMN);
        if (is_break || (starts_character && column >= MAX_COLUMNS)) {
            bytes_put(fitted, "\n", 1);
            column = 0;
            lines++;
        }
        if (is_break || lines == MAX_LINES) continue;
        bytes_put(fitted, message, 1);
        column += starts_character;
    }
    if (*message) bytes_print(fitted, "...");
}

void desktop_alert(const char *message) {
    /* The box reads no SDL events, so signals must keep their default of ending the program. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* Until a video driver is chosen, SDL would show the box whatever SDL_VIDEODRIVER says. */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return;
    Bytes fitted = {0};
    desktop_fit_alert(message, &fitted);
    if (!driver_is_headless())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tidestorm", bytes_as_text(&fitted), NULL);
    bytes_release(&fitted);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}
