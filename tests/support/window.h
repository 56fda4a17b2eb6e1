/* The real app in a window on SDL's dummy driver, with a fake clock and real SDL events. */
#pragma once

#include "screens/run.h"
#include "screens/screens.h"
#include "session/fast_forward.h"
#include "support/loading.h"

/* Opens on the title screen. `mod` has single quotes. */
App *open_app(const char *mod);
/* The same, with a profile in the test's folder "user". */
App *open_app_with_profile(const char *mod);
/* Quits, and comes back to the title with what the profile has on the disk. */
void restart(App *app);
/* Frames of 1/60 s, updated but not drawn. */
void pass_seconds(App *app, double seconds);
/* Passes time until that screen is on top. Fails if it takes longer than `seconds`. */
void await_screen(App *app, const char *name, double seconds);

void send_key(SDL_Scancode key, bool down);
/* Down and up, and then a frame. */
void tap_key(App *app, SDL_Scancode key);

/* Taps on that pad, or for NULL on the keyboard: < > ^ v, . to choose, x back, p pause, r extra,
 * t panel, [ and ] for pages; and on the keyboard only, b bomb and 1. */
void press(App *app, SDL_Joystick *pad, const char *presses);

/* A motion, or the left button going down or up, at that place on the page; and then a frame. */
void send_mouse(App *app, Vec2 place, SDL_EventType type);
void click_at(App *app, Vec2 place);
/* Fails if the screen shows no prompt for that action. */
void click_prompt(App *app, Action action);

/* Drops a file on the window. */
void drop(App *app, const char *path);

/* Draws a frame, and hashes its pixels. */
uint64_t frame_hash(App *app);

const char *top_screen(const App *app);
/* Of the run at the bottom of the stack. */
Session *session_of(const App *app);
RunStatus status_of(const App *app);
RunScreen *run_screen_of(const App *app);
/* The newest notice on the screen, or "". */
const char *notice_of(const App *app);

/* For a call whose error the test has no use for. */
#define ANY_ERROR (&(Error){{0}})

/* A virtual pad, plugged in. */
SDL_Joystick *plug_in_pad(App *app);
void unplug_pad(App *app, SDL_Joystick *pad);
void tap_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);
