#include "cli/commands.h"

#include "screens/registry.h"
#include "tables/describe.h"

ExitStatus command_schema(const Request *request) {
    if (request->mod_count) warn_ignored(request, "mod", "the schema is the same for every mod");
    const Recipe recipe = recipe_of(NULL, 0);
    Bytes text = {0};
    describe_mods(recipe.schemas, recipe.schema_count, !request->json, &text);
    fputs(bytes_as_text(&text), request->console.out);
    bytes_release(&text);
    return EXIT_OK;
}
