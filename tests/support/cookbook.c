#include "support/cookbook.h"

#include "platform/locations.h"

/* A recipe is measured on open ground, with none of the marsh's own ponds and surges. */
#define BARE_MARSH                                                                                 \
    "{'game_version': '1.1', 'tide': {'stages': {'marsh': {'obstacles': null, 'geometry': null, "  \
    "'triggers': null, 'crowd': null, 'zoom_out': null}}}}"

const char *cookbook_page(void) {
    return bytes_as_text(
        test_read(path_format("%s/../docs/cookbook.md", path_shipped("assets").text).text));
}

const char *cookbook_recipe(const char *title) {
    const char *heading = strstr(cookbook_page(), short_string("\n### %s\n", title).text);
    assert_non_null(heading);
    const char *from = strchr(strstr(heading, "```json"), '\n'), *to = strstr(from, "```");
    return memcpy(arena_alloc(test_arena(), 1, (size_t)(to - from) + 1), from, (size_t)(to - from));
}

Tables cookbook_tables(const Schema *schema, const char *title, const char *scene) {
    const Mod mods[] = {{.path = "bare.json", .text = json(BARE_MARSH)},
                        {.path = "recipe.json", .text = cookbook_recipe(title)},
                        {.path = "scene.json", .text = scene}};
    shipped_content(mods[1].text);
    const Content *content = load_mods(mods, COUNT_OF(mods));
    if (strstr(content->report, "error:")) assert_string_equal(content->report, "");
    return content_tables(content, schema);
}
