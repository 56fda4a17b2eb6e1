#include "cli/commands.h"

#include "base/version.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "screens/registry.h"
#include "tables/describe.h"
#include "tables/value.h"

static const char MANIFEST[] = "{\n"
                               "  \"$schema\": \"schema.json\",\n"
                               "  \"id\": \"%s\",\n"
                               "  \"name\": \"%s\",\n"
                               "  \"version\": \"0.1\",\n"
                               "  \"game_version\": \"" TIDESTORM_VERSION "\",\n"
                               "  \"description\": \"A new weapon for a sturdier Warden.\"\n"
                               "}\n";

static const char WEAPONS[] = "{\n"
                              "  \"frost_bolt\": {\n"
                              "    \"like\": \"ember_bolt\",\n"
                              "    \"name\": \"Frost Bolt\",\n"
                              "    \"description\": \"Hurls ice at the nearest foe.\",\n"
                              "    \"colour\": \"#8FE3FF\",\n"
                              "    \"damage\": { \"times\": 1.5 }\n"
                              "  }\n"
                              "}\n";

static const char HEROES[] = "{\n"
                             "  \"warden\": {\n"
                             "    \"weapon\": \"frost_bolt\",\n"
                             "    \"health\": { \"add\": 20 }\n"
                             "  }\n"
                             "}\n";

/* Returns the words of the folder's name in lower case, joined by hyphens. */
static ShortString id_for(const char *folder) {
    Path name = path_file_name(folder);
    text_lower(name.text);
    ShortString id = {{0}};
    int length = 0;
    for (const char *next = name.text; *next && length < ID_MAX_LENGTH; next++)
        if (is_valid_id((const char[]){*next, '\0'}))
            id.text[length++] = *next;
        else if (length > 0 && id.text[length - 1] != '-')
            id.text[length++] = '-';
    if (length > 0 && id.text[length - 1] == '-') id.text[--length] = '\0';
    return length > 0 ? id : short_string("my-mod");
}

static bool write_text(const char *folder, const char *name, const char *text, Error *error) {
    const Bytes contents = {(uint8_t *)text, strlen(text), 0};
    return file_write(path_format("%s/%s", folder, name).text, &contents, error);
}

static bool write_mod(const char *folder, Error *error) {
    const Recipe recipe = recipe_of(NULL, 0);
    const ShortString id = id_for(folder);
    Bytes manifest = {0}, schema = {0};
    bytes_print(&manifest, MANIFEST, id.text, id.text);
    describe_mods(recipe.schemas, recipe.schema_count, true, &schema);
    const bool written = folder_make(path_format("%s/tide", folder).text, error) &&
                         write_text(folder, "schema.json", bytes_as_text(&schema), error) &&
                         write_text(folder, "tide/weapons.json", WEAPONS, error) &&
                         write_text(folder, "tide/heroes.json", HEROES, error) &&
                         write_text(folder, PACKAGE_MANIFEST, bytes_as_text(&manifest), error);
    bytes_release(&manifest);
    bytes_release(&schema);
    return written;
}

ExitStatus command_new_mod(const Request *request) {
    const char *folder = request->operands[0];
    if (!*folder) return complain(request, EXIT_WRONG_USAGE, "the folder has no name");
    if (file_exists(folder) || folder_list(folder, request->arena).count > 0)
        return complain(request, EXIT_BAD_INPUT,
                        "%s: this exists already, and will not be overwritten; name a new or empty "
                        "folder",
                        folder);
    Error error;
    if (!write_mod(folder, &error))
        return complain(request, EXIT_BAD_INPUT, "%s: %s", folder, error.message);
    fprintf(request->console.out,
            "Wrote a mod in %s. To play it while you edit it:\n"
            "  tidestorm play tide --mod \"%s\" --watch\n",
            folder, folder);
    return EXIT_OK;
}
