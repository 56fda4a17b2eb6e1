#include "platform/browser.h"

#ifdef __EMSCRIPTEN__
#include <SDL.h>
#include <emscripten.h>

#include "base/utf8.h"

/* Calls the method of that name on the page's side. */
EM_JS(int, call_page, (const char *method, const char *text),
      { return Module.page[UTF8ToString(method)](UTF8ToString(text)); })

void browser_run_frames(void (*frame)(void *context), void *context) {
    emscripten_set_main_loop_arg(frame, context, 0, false);
}

/* The page calls these two. */
void browser_drop_file(const char *path);
void browser_type_text(const char *text);

EMSCRIPTEN_KEEPALIVE void browser_drop_file(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

EMSCRIPTEN_KEEPALIVE void browser_type_text(const char *text) {
    while (*text) {
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        const char *start = text;
        utf8_next(&text);
        SDL_memcpy(event.text.text, start, (size_t)(text - start));
        SDL_PushEvent(&event);
    }
}

#else
static int call_page(const char *method, const char *text) {
    (void)method, (void)text;
    return true;
}

void browser_run_frames(void (*frame)(void *context), void *context) {
    (void)frame, (void)context;
}

#endif

void browser_note_frame(const char *screen) {
    call_page("noteFrame", screen);
}

bool browser_has_fetched(const char *path) {
    return call_page("hasFetched", path);
}

bool browser_owns_storage(void) {
    return call_page("ownsStorage", "");
}

void browser_download(const char *path) {
    call_page("download", path);
}

void browser_pick_file(void) {
    call_page("pickFile", "");
}

void browser_copy(const char *text) {
    call_page("copy", text);
}

void browser_paste(void) {
    call_page("paste", "");
}
