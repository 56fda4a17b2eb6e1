/* The stack of screens. Only the top one is updated and hears the player. A zeroed Scenes is empty.
 *
 * A scene may push and pop from inside its own functions: the stack changes once they return. */
#pragma once

#include <stddef.h>

#include "platform/devices.h"

typedef struct Scene Scene;

/* Every function but `render` may be NULL. */
typedef struct SceneType {
    const char *name;
    size_t size;  /* of the scene's own struct, which begins with a Scene */
    bool overlay; /* What lies below it is drawn first. */

    void (*enter)(Scene *scene);
    void (*act)(Scene *scene, Action action);
    /* A scene that has this gets letters as text, and not as actions. "\b" rubs one out. */
    void (*type)(Scene *scene, const char *text);
    /* Hears each press first. Returns true to keep it from becoming an action. */
    bool (*capture)(Scene *scene, InputCode pressed);
    void (*update)(Scene *scene, int64_t nanoseconds);
    void (*update_always)(Scene *scene); /* Before each update, even while it is covered. */
    void (*render)(Scene *scene);
    void (*exit)(Scene *scene);
} SceneType;

struct Scene {
    const SceneType *type;
    void *context; /* Whatever was pushed with it. */
    float age;     /* Seconds spent on top. */
    bool covered;
    bool
        wants_full_rate; /* It sets this while it is play, and wants every frame that it can get. */
};

enum { MAX_SCENES = 8 };

typedef struct Scenes {
    Scene *stack[MAX_SCENES];
    int count;
    /* The change that waits: keep this many, and then add these. */
    int keep;
    Scene *arriving[MAX_SCENES];
    int arriving_count;
    int changes; /* Counts each time that the stack has changed. */
} Scenes;

/* Returns the new scene, which is zeroed and has not yet entered. */
Scene *scenes_push(Scenes *scenes, const SceneType *type, void *context);
void scenes_pop(Scenes *scenes);
void scenes_clear(Scenes *scenes);
/* Carries out the pushes and pops. Acting and updating do so by themselves. */
void scenes_apply_changes(Scenes *scenes);

void scenes_act(Scenes *scenes, Action action);
void scenes_update(Scenes *scenes, int64_t nanoseconds);
void scenes_render(Scenes *scenes);

/* NULL if the stack is empty. */
Scene *scenes_top(const Scenes *scenes);

/* Types the clipboard's text into a scene that takes text. */
void scene_paste(Scene *scene);
