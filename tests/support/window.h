/* Test helpers that run the real app on SDL's dummy video driver, with a fake clock and real SDL
 * events. */
#pragma once

#include "screens/run.h"
#include "screens/screens.h"
#include "session/fast_forward.h"
#include "support/loading.h"

/* Opens the app on the title screen. `mod` is JSON with single quotes. */
App *open_app(const char *mod);
/* Like open_app, but with no screen open, and for a mod that may get warnings, as of unused rows.
 */
App *open_app_despite_warnings(const char *mod);
/* Like open_app, but with a profile in the test's temporary folder "user". */
App *open_app_with_profile(const char *mod);
/* Like open_app_with_profile, with a copy of the profile that this release stored in the corpus. */
App *open_stored_profile(const char *version);
/* Simulates a relaunch: closes the screens, reloads the profile from disk and opens the title. */
void restart(App *app);
/* Updates the app in frames of 1/60 s, without drawing. */
void pass_seconds(App *app, double seconds);
/* Starts a run with seed 1 and a person in the first seat, lets a moment pass, and returns `app`.
 */
App *start_playing(App *app, const GameUi *game_ui, int players);
/* Updates the app until the named screen is on top. Fails if that takes longer than `seconds`. */
void await_screen(App *app, const char *name, double seconds);
/* Lets the countdown pass that follows a pause. Fails if there is none. */
void await_countdown(App *app);

void send_key(SDL_Scancode key, bool down);
/* Presses and releases the key, then runs one frame. */
void tap_key(App *app, SDL_Scancode key);

/* Taps one button per character of `presses`, on the pad, or on the keyboard if `pad` is NULL:
 * - `<`, `>`, `^` and `v` are the directions, and `[` and `]` the previous and next page.
 * - `.` is confirm, `x` back, `p` pause, `r` ACTION_EXTRA and `t` ACTION_PANEL.
 * - On the keyboard only, `b` is bomb and `1` is the 1 key. */
void press(App *app, SDL_Joystick *pad, const char *presses);

/* Sends a mouse motion, or a left button press or release, at `place` in page coordinates, then
 * runs one frame. */
void send_mouse(App *app, Vec2 place, SDL_EventType type);
void click_at(App *app, Vec2 place);
/* Clicks the action's on-screen prompt. Fails if there is none. */
void click_prompt(App *app, Action action);

/* Types text of at most 31 bytes. */
void send_text(App *app, const char *text);
/* Reports the text that an IME is composing. */
void send_composition(App *app, const char *text);
/* Drops a file on the window. */
void drop(App *app, const char *path);

/* Draws a frame, and hashes its pixels. */
uint64_t frame_hash(App *app);
/* Hashes the pixels that have been drawn so far. */
uint64_t canvas_hash(Canvas *canvas);

const char *top_screen(const App *app);
/* These three refer to the run whose screen is at the bottom of the scene stack. */
Session *session_of(const App *app);
RunStatus status_of(const App *app);
RunScreen *run_screen_of(const App *app);
/* The newest notice on the screen, or "". */
const char *notice_of(const App *app);

/* A throwaway Error, for calls whose error message the test ignores. */
#define ANY_ERROR (&(Error){{0}})

/* Attaches a virtual gamepad and returns it. */
SDL_Joystick *plug_in_pad(App *app);
void unplug_pad(App *app, SDL_Joystick *pad);
void tap_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);

/* Draws a frame, and returns every text in it as it is shown, one a line. */
const char *frame_texts(App *app);

/* As time passes, the relic draft with which a local run begins is refused. This turns that off
 * until the next open_app. */
void keep_first_relic_drafts(void);
