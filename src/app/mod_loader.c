#include "app/mod_loader.h"

#include "content/package_copy.h"
#include "profile/installed_mods.h"

void mod_loader_install(ModLoader *loader, const char *path) {
    bytes_put(&loader->to_install, path, strlen(path) + 1);
}

void mod_loader_reload(ModLoader *loader) {
    loader->is_stale = true;
}

bool mod_loader_is_busy(const ModLoader *loader) {
    return loader->task || loader->is_stale || loader->to_install.size;
}

static void work(void *state) {
    ModLoader *loader = state;
    if (!*loader->from.text)
        loader->loaded = content_load(&loader->recipe);
    else
        loader->copied = package_copy(loader->from.text, loader->to.text,
                                      recipe_games(&loader->recipe), &loader->error);
}

static Path take_next_path(Bytes *paths) {
    const Path path = path_format("%s", bytes_as_text(paths));
    const size_t size = strlen(bytes_as_text(paths)) + 1;
    memmove(paths->data, paths->data + size, paths->size - size);
    bytes_truncate(paths, paths->size - size);
    return path;
}

static void start_next_task(ModLoader *loader, App *app) {
    arena_release(&loader->arena);
    const Recipe recipe =
        installed_mods_recipe(&app->profile, app->content->recipe, &loader->arena);
    loader->recipe = recipe_copy(&recipe, &loader->arena);
    loader->from = loader->to_install.size ? take_next_path(&loader->to_install) : (Path){{0}};
    if (!*loader->from.text) loader->is_stale = false;
    if (!*loader->from.text ||
        installed_mods_place(&app->profile, loader->from.text, &loader->to, &loader->error))
        loader->task = task_start(work, loader);
    else
        notice_post(&app->notices, NOTICE_PROBLEM, loader->error.message);
}

static void finish_task(ModLoader *loader, App *app) {
    task_finish(loader->task);
    loader->task = NULL;
    if (!*loader->from.text) return;
    notice_post(&app->notices, NOTICE_PROBLEM, loader->error.message);
    if (!loader->copied) return;
    loader->last_installed = loader->to;
    loader->is_stale = true;
}

Content *mod_loader_update(ModLoader *loader, App *app, bool wait) {
    if (loader->task && (wait || task_is_done(loader->task))) finish_task(loader, app);
    while (!loader->task && mod_loader_is_busy(loader)) {
        /* A stale result is dropped, since another load follows. One that only has installs
         * waiting behind it is kept, since they may all fail. */
        if (loader->is_stale) {
            content_destroy(loader->loaded);
            loader->loaded = NULL;
        }
        start_next_task(loader, app);
    }
    if (loader->task) return NULL;
    Content *content = loader->loaded;
    loader->loaded = NULL;
    return content;
}

void mod_loader_release(ModLoader *loader) {
    task_finish(loader->task);
    content_destroy(loader->loaded);
    bytes_release(&loader->to_install);
    arena_release(&loader->arena);
}
