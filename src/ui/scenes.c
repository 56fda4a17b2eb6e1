#include "ui/scenes.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/browser.h"

Scene *scenes_push(Scenes *scenes, const SceneType *type, void *context) {
    assert(scenes->keep + scenes->arriving_count < MAX_SCENES);
    Scene *scene = memory_alloc(1, type->size);
    *scene = (Scene){.type = type, .context = context};
    return scenes->arriving[scenes->arriving_count++] = scene;
}

void scenes_pop(Scenes *scenes) {
    assert(scenes->arriving_count == 0 && scenes->keep > 0);
    scenes->keep--;
}

void scenes_clear(Scenes *scenes) {
    assert(scenes->arriving_count == 0);
    scenes->keep = 0;
}

void scenes_apply_changes(Scenes *scenes) {
    scenes->changes += scenes->count > scenes->keep || scenes->arriving_count > 0;
    while (scenes->count > scenes->keep) {
        Scene *leaving = scenes->stack[--scenes->count];
        if (leaving->type->exit) leaving->type->exit(leaving);
        free(leaving);
    }
    for (int i = 0; i < scenes->arriving_count; i++) {
        Scene *scene = scenes->stack[scenes->count++] = scenes->arriving[i];
        if (scene->type->enter) scene->type->enter(scene);
    }
    scenes->arriving_count = 0;
    scenes->keep = scenes->count;
    for (int i = 0; i < scenes->count; i++) scenes->stack[i]->covered = i + 1 < scenes->count;
}

Scene *scenes_top(const Scenes *scenes) {
    return scenes->count ? scenes->stack[scenes->count - 1] : NULL;
}

void scenes_act(Scenes *scenes, Action action) {
    Scene *top = scenes_top(scenes);
    if (top && top->type->act) top->type->act(top, action);
    scenes_apply_changes(scenes);
}

void scenes_update(Scenes *scenes, int64_t nanoseconds) {
    Scene *top = scenes_top(scenes);
    if (!top) return;
    for (int i = 0; i < scenes->count; i++)
        if (scenes->stack[i]->type->update_always)
            scenes->stack[i]->type->update_always(scenes->stack[i]);
    if (scenes->keep < scenes->count) { /* An update_always callback has closed the top scene. */
        scenes_apply_changes(scenes);
        return;
    }
    top->age += (float)nanoseconds / 1e9f;
    if (top->type->update) top->type->update(top, nanoseconds);
    scenes_apply_changes(scenes);
}

void scenes_render(Scenes *scenes) {
    int first = scenes->count - 1;
    while (first > 0 && scenes->stack[first]->type->overlay) first--;
    for (int i = max_i(first, 0); i < scenes->count; i++)
        scenes->stack[i]->type->render(scenes->stack[i]);
}

void scene_paste(Scene *scene) {
    browser_paste();
    char *text = IN_BROWSER ? NULL : SDL_GetClipboardText();
    if (text) scene->type->type(scene, text);
    SDL_free(text);
}
