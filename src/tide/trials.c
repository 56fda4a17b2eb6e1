#include "tide/trials.h"

#include "tide/tables/tables.h"

/* The trial scene is an ordinary mod, so weapons are tested under the real rules. Its foes give no
 * experience, so no draft opens. Replacements for dead foes walk in from off screen. */
static const char SCENE[] =
    "\"foes\": {\"trial\": {\"health\": 400, \"speed\": 70, \"radius\": 15, \"damage\": 0, \"xp\": "
    "0}},"
    "\"stages\": {\"trial\": {}},"
    "\"formations\": {\"trial\": {\"layout\": \"around\", \"count\": 300, \"size\": 700}},"
    "\"waves\": {"
    "  \"trial_first\": {\"stage\": \"trial\", \"foes\": {\"trial\": 1}, \"formation\": \"trial\", "
    "\"rate\": 0},"
    "  \"trial_more\": {\"stage\": \"trial\", \"foes\": {\"trial\": 1}, \"rate\": 40, "
    "\"max_alive\": 300}}";

void trials_write(Tables tables, Bytes *mod) {
    const TideTables *rows = tables.rows;
    bytes_print(mod, "{\"tide\": {%s, \"heroes\": {", SCENE);
    for (int i = 0; i < rows->weapons.count; i++)
        if (weapon_can_be_held(rows, i))
            bytes_print(mod, "\"trial_%d\": {\"extra_weapons\": {\"%s\": %d}},", i,
                        rows->weapons.rows[i].id, weapon_top_level(&rows->weapons.rows[i]));
    bytes_print(mod, "}}}");
}

bool trials_describe(Tables tables, int weapon, Arena *arena, Trial *trial) {
    const TideTables *rows = tables.rows;
    *trial = (Trial){.setup = {.seed = 1, .players = 1},
                     .base = weapon_base(rows, weapon),
                     .control = rows->weapons.rows[weapon].control};
    setup_set(&trial->setup, arena, "stage", "trial");
    setup_set(&trial->setup, arena, "hero", short_string("trial_%d", weapon).text);
    return weapon_can_be_held(rows, weapon);
}
