/* The stack of screens. The top one receives input and `update`, and all of them receive
 * `update_always`. A zeroed Scenes is empty.
 *
 * A scene may push and pop from its own callbacks: the change is deferred until they return. */
#pragma once

#include <stddef.h>

#include "platform/devices.h"

typedef struct Scene Scene;

/* Every function but `render` may be NULL. */
typedef struct SceneType {
    const char *name;
    size_t size;    /* The size of the scene's own struct, which must begin with a Scene. */
    bool overlay;   /* If set, the scene below is drawn first. */
    bool shows_hud; /* If set, notices keep clear of a run's HUD. */

    void (*enter)(Scene *scene);
    void (*act)(Scene *scene, Action action);
    /* If set, letter keys arrive here as text instead of as actions. "\b" is a backspace. */
    void (*type)(Scene *scene, const char *text);
    /* Whether the text field is open. If this is NULL, a scene with `type` always has it open. */
    bool (*is_typing)(const Scene *scene);
    /* Receives each raw press first. Returns true to keep it from becoming an action. */
    bool (*capture)(Scene *scene, InputCode pressed);
    void (*update)(Scene *scene, int64_t nanoseconds);
    /* Called before each update, even while the scene is covered. */
    void (*update_always)(Scene *scene);
    void (*render)(Scene *scene);
    void (*exit)(Scene *scene);
    /* Without opening the screen, draws a sample of what it may show, counted from 0. Returns false
     * past the last. screens/parts/rehearsal.h says why. */
    bool (*rehearse)(void *context, int sample);
} SceneType;

struct Scene {
    const SceneType *type;
    void *context; /* The pointer given to scenes_push. */
    float age;     /* Seconds spent on top. */
    bool covered;
    bool wants_full_rate;  /* A scene sets this during gameplay, to ask for the full frame rate. */
    bool confines_pointer; /* While the scene is on top, the pointer cannot leave the window. */
};

enum { MAX_SCENES = 8 };

typedef struct Scenes {
    Scene *stack[MAX_SCENES];
    int count;
    /* The pending change: keep the bottom `keep` scenes, then push those in `arriving`. */
    int keep;
    Scene *arriving[MAX_SCENES];
    int arriving_count;
    int changes; /* How many times the stack has changed. */
} Scenes;

/* Returns the new, zeroed scene. Its `enter` is not called until the change is applied. */
Scene *scenes_push(Scenes *scenes, const SceneType *type, void *context);
void scenes_pop(Scenes *scenes);
void scenes_clear(Scenes *scenes);
/* Applies the pending pushes and pops. scenes_act and scenes_update call this themselves. */
void scenes_apply_changes(Scenes *scenes);

void scenes_act(Scenes *scenes, Action action);
void scenes_update(Scenes *scenes, int64_t nanoseconds);
void scenes_render(Scenes *scenes);

/* NULL if the stack is empty. */
Scene *scenes_top(const Scenes *scenes);

/* Types the clipboard's text into a scene that takes text. */
void scene_paste(Scene *scene);
