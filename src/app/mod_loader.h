/* Installs mods and reloads the content on a background thread, so that the window keeps drawing. A
 * zeroed ModLoader is idle. */
#pragma once

#include "app/app.h"
#include "platform/task.h"

typedef struct ModLoader {
    Bytes to_install; /* The paths that wait to be copied, each with its NUL. */
    bool is_stale;    /* The mods have changed since the last load began. */
    Path last_installed;

    /* While there is a task, the members below are its own. */
    Task *task;
    Recipe recipe;
    Arena arena;
    Path from, to; /* The mod to copy. If `from` is empty, the task loads the recipe. */
    Error error;
    bool copied;
    Content *loaded;
} ModLoader;

/* Queues a mod to be copied into the mods folder, and then loaded. */
void mod_loader_install(ModLoader *loader, const char *path);
/* Asks for a load. Call it when the mods' order or switches have changed in the settings. */
void mod_loader_reload(ModLoader *loader);
bool mod_loader_is_busy(const ModLoader *loader);

/* Call it in every frame. It posts a notice for whatever has failed. Once all that was asked for is
 * done, it returns the new content, which the caller owns and which may not be usable. Otherwise it
 * returns NULL. With `wait`, it blocks until the task at hand is done. */
Content *mod_loader_update(ModLoader *loader, App *app, bool wait);
/* Waits for the task at hand, and drops the rest. */
void mod_loader_release(ModLoader *loader);
