/* What differs when the game runs in a web page. Elsewhere IN_BROWSER is false, and these functions
 * do nothing. tools/web/page.js is the page's side of them. */
#pragma once

#include <stdbool.h>

#ifdef __EMSCRIPTEN__
enum { IN_BROWSER = true };
#else
enum { IN_BROWSER = false };
#endif

/* Has the page call `frame` for each frame of the display, once the caller has returned. */
void browser_run_frames(void (*frame)(void *context), void *context);
/* Publishes the name of the screen that was just drawn. */
void browser_note_frame(const char *screen);

/* Returns whether a shipped file can be read without waiting for the network. If not, the page
 * begins to fetch it. Outside a browser, and for a file that does not exist, it is true. */
bool browser_has_fetched(const char *path);
/* False in a second tab, which must not save over the first. */
bool browser_owns_storage(void);

/* Hands the file to the player, as a download. */
void browser_download(const char *path);
/* Opens the file picker. What is picked arrives as a dropped file. */
void browser_pick_file(void);
void browser_copy(const char *text);
/* The clipboard's text arrives later, as typed text. */
void browser_paste(void);
