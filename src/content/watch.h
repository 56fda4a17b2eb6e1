/* Hot reloading: loads the content again whenever one of its files is saved. Polling and loading
 * run on a background thread, so no frame waits for the disk. */
#pragma once

#include "content/content.h"

typedef struct Watch Watch;

/* Starts watching. The recipe is copied. */
Watch *watch_create(const Recipe *recipe);
void watch_destroy(Watch *watch);

/* Returns the newest content loaded since the last call, or NULL. The caller owns it, and it may
 * have errors. */
Content *watch_take(Watch *watch);
