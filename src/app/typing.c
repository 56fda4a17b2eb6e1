#include "app/typing.h"

static bool has_open_field(const Scene *scene) {
    return scene && scene->type->type && (!scene->type->is_typing || scene->type->is_typing(scene));
}

void typing_follow(TextEntry *entry, const Scene *top) {
    if (entry->active == has_open_field(top)) return;
    *entry = (TextEntry){.active = !entry->active};
    (entry->active ? SDL_StartTextInput : SDL_StopTextInput)();
}

bool typing_handle(TextEntry *entry, Scene *top, const SDL_Event *event) {
    if (!has_open_field(top)) return false;
    if (event->type == SDL_TEXTEDITING) entry->composition = short_string("%s", event->edit.text);
    if (event->type == SDL_TEXTINPUT ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST))
        entry->composition = (ShortString){{0}};
    if (event->type == SDL_TEXTINPUT) top->type->type(top, event->text.text);
    if (event->type != SDL_KEYDOWN) return false;
    /* During a composition, Enter, Escape, Backspace and the arrows are the IME's keys. */
    if (*entry->composition.text) return true;
    const SDL_Keysym key = event->key.keysym;
    if (key.scancode == SDL_SCANCODE_BACKSPACE) top->type->type(top, "\b");
    if (key.sym == SDLK_v && key.mod & (KMOD_CTRL | KMOD_GUI)) scene_paste(top);
    return (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0) ||
           key.scancode == SDL_SCANCODE_SPACE;
}

void typing_place_candidates(TextEntry *entry, float density) {
    const Box caret = entry->caret;
    SDL_Rect area = {round_i(caret.x / density), round_i(caret.y / density),
                     round_i(caret.width / density), round_i(caret.height / density)};
    if (!entry->active || SDL_RectEquals(&area, &entry->ime_area)) return;
    entry->ime_area = area;
    SDL_SetTextInputRect(&area);
}
