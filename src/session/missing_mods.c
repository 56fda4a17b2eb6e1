#include "session/missing_mods.h"

static bool is_among(const ModName *mod, ModNames loaded) {
    for (int i = 0; i < loaded.count; i++)
        if (strcmp(loaded.rows[i].id, mod->id) == 0 &&
            strcmp(loaded.rows[i].version, mod->version) == 0)
            return true;
    return false;
}

ShortString describe_missing_mods(const Ui *ui, const Content *content, Tables tables) {
    enum { MOST_NAMED = 4 };
    const ModNames loaded = content_tables(content, tables.schema).mods;
    ShortString names = {{0}};
    int count = 0;
    bool lacks_assets = false;
    /* Those with art or sound come first, since they are the ones that show. */
    for (int with_assets = 1; with_assets >= 0; with_assets--)
        for (int i = 0; i < tables.mods.count; i++) {
            const ModName *mod = &tables.mods.rows[i];
            if (mod->has_assets != with_assets || is_among(mod, loaded)) continue;
            lacks_assets |= mod->has_assets;
            if (++count <= MOST_NAMED)
                names =
                    short_string("%s%s%s", names.text, count > 1 ? ", " : "", mod_label(mod).text);
        }
    if (count == 0) return names;
    if (count > MOST_NAMED) names = short_string("%s (+%d)", names.text, count - MOST_NAMED);
    return lacks_assets
               ? say(ui,
                     "Some art or sound is missing, since these mods are not loaded here: {names}",
                     names.text)
               : say(ui, "This run uses mods that are not loaded here: {names}", names.text);
}
