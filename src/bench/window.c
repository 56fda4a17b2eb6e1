#include "bench/window.h"

#include "app/preferences.h"

App *open_hidden(Content *content, BenchOptions options, Error *error) {
    App *app = content
                   ? app_create(content, placement_of_size(PAGE_WIDTH, PAGE_HEIGHT), false, error)
                   : NULL;
    if (!app) return NULL;
    app->options.parallel = options.parallel;
    preferences_set(app, SETTING_QUALITY, (int)options.quality);
    preferences_set(app, SETTING_VSYNC, 0);
    return app;
}
