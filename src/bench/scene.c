#include "bench/scene.h"

#include "bench/frozen.h"
#include "screens/registry.h"

static Content *load_or_fail(const Recipe *recipe, Error *error) {
    Content *content = content_load(recipe);
    if (content->usable) return content;
    fail(error, "%s", content->report);
    content_destroy(content);
    return NULL;
}

/* `more` is a second mod, or NULL. */
static Content *load_scene(const char *mod, const char *more, Error *error) {
    const Mod mods[] = {{.path = "the benchmark's scene", .text = mod},
                        {.path = "the benchmark's rules", .text = more}};
    const Path tables = frozen_tables_path();
    Recipe recipe = recipe_of(mods, more ? 2 : 1);
    recipe.base = tables.text;
    return load_or_fail(&recipe, error);
}

Content *scene_shipped(Error *error) {
    const Recipe recipe = recipe_of(NULL, 0);
    return load_or_fail(&recipe, error);
}

Content *scene_of(const char *mod, Error *error) {
    return load_scene(mod, NULL, error);
}

/* One bolt is fired every 1/24 s and lasts 1.5 s, so 36 are in flight at once. */
static const char ARMED_HERO[] =
    "\"weapons\": {"
    " \"bench_aura\": {\"shape\": \"aura\", \"size\": 90, \"damage\": 1, \"cooldown\": 0.016666},"
    " \"bench_bolt\": {\"aim\": \"random\", \"size\": 6, \"speed\": 400, \"range\": 600, "
    "\"duration\": 1.5,"
    "  \"damage\": 1, \"cooldown\": 0.041666, \"pierce\": 1e6, \"interval\": 0.01}},"
    "\"heroes\": {\"bench\": {\"weapon\": \"bench_aura\", \"extra_weapons\": {\"bench_bolt\": 1}}}";
static const char UNARMED_HERO[] = "\"heroes\": {\"bench\": {\"sprite\": \"hero-warden\"}}";

static void put_table(Bytes *mod, const char *table, const char *fields) {
    bytes_print(mod, ", \"%s\": {%s}", table, fields);
}

Content *scene_crowd(BenchCrowd crowd, Error *error) {
    Bytes mod = {0};
    bytes_print(&mod, "{\"replaces\": [\"tide.waves\"], \"tide\": {%s",
                crowd.unarmed ? UNARMED_HERO : ARMED_HERO);
    put_table(&mod, "rules",
              short_string("\"tick_hz\": 60, \"max_alive\": %d, \"straggler_margin\": 100000, "
                           "\"first_hero\": \"bench\","
                           " \"first_stage\": \"bench\"",
                           max_i(crowd.max_alive, crowd.foes + crowd.giants))
                  .text);
    put_table(&mod, "foes",
              "\"bench\": {\"radius\": 10, \"speed\": 60, \"health\": 1e9, \"damage\": 0, "
              "\"sprite\": \"foe-sodden\"},"
              "\"giant\": {\"like\": \"bench\", \"radius\": 80}");
    put_table(&mod, "formations",
              short_string("\"bench\": {\"layout\": \"around\", \"count\": %d, \"size\": %.1f}, "
                           "\"giant\": {\"like\": \"bench\", \"count\": %d}",
                           crowd.foes, crowd.disc, max_i(crowd.giants, 1))
                  .text);
    put_table(&mod, "stages",
              short_string("\"bench\": {\"ground\": \"ground-marsh\", \"zoom_out\": %.3f}",
                           fmax(crowd.zoom_out, 1))
                  .text);
    put_table(
        &mod, "waves",
        short_string("\"bench\": {\"stage\": \"bench\", \"foes\": {\"bench\": 1}, \"formation\": "
                     "\"bench\", \"rate\": 0}%s",
                     crowd.giants ? ", \"giant\": {\"stage\": \"bench\", \"foes\": {\"giant\": 1}, "
                                    "\"formation\": \"giant\", \"rate\": 0}"
                                  : "")
            .text);
    bytes_print(&mod, "}}");
    Content *content = load_scene(bytes_as_text(&mod), crowd.more, error);
    bytes_release(&mod);
    return content;
}
