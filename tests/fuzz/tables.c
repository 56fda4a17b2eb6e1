/* A libFuzzer target for the table parser: the bytes are loaded as a mod over small base tables.
 * Accepted tables must dump, and the dump must load back to the same hash. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggestion.h"
#include "storm/tables.h"
#include "tables/document.h"
#include "tables/dump.h"
#include "tables/manifest.h"
#include "tide/tables/tables.h"

static const Schema *const SCHEMAS[] = {&TIDE_SCHEMA, &STORM_SCHEMA};
static const char BASE[] =
    "{\"tide\": {\"rules\": {\"tick_hz\": 60}, \"heroes\": {\"warden\": {\"weapon\": \"a\"}},"
    " \"weapons\": {\"a\": {}}, \"foes\": {\"a\": {}}, \"stages\": {\"a\": {\"boss\": \"a\"}},"
    " \"waves\": {\"a\": {\"stage\": \"a\", \"foes\": {\"a\": 1}}}},"
    " \"storm\": {\"rules\": {\"tick_hz\": 60}, \"modes\": {\"a\": {}}, \"foes\": {\"a\": {}}}}";

static bool has_nothing(const void *context, const char *folder, const char *name,
                        Suggestion *suggestion) {
    return false;
}

static void check_round_trip(Tables tables, Arena *arena) {
    Bytes dump = {0};
    tables_dump(&tables, 1, DUMP_ONE_LINE, &dump);
    Problems *problems = NEW(Problems);
    Document *document = document_create(&tables.schema, 1, problems);
    document_add_file(document, &(Source){"dump", dump.data, dump.size});
    const Tables again = document_bind(document, tables.schema, arena);
    if (!again.rows || tables_hash(again) != tables_hash(tables)) abort();
    document_destroy(document);
    problems_destroy(problems);
    bytes_release(&dump);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Source mod = {"mod", data, size};
    Arena arena = {0};
    Problems *problems = NEW(Problems);
    Document *document = document_create(SCHEMAS, COUNT_OF(SCHEMAS), problems);
    document_add_file(document, &(Source){"base", BASE, strlen(BASE)});
    manifest_read(&mod, &arena);
    document_apply_mod(document, &mod, NULL, 0);
    for (int i = 0; i < COUNT_OF(SCHEMAS); i++) {
        const Tables tables = document_bind(document, SCHEMAS[i], &arena);
        if (!tables.rows) continue;
        RowSet strays = {0};
        document_advise(document, tables, (AssetIndex){has_nothing, NULL}, &strays);
        row_set_release(&strays);
        check_round_trip(tables, &arena);
    }

    document_destroy(document);
    problems_destroy(problems);
    arena_release(&arena);
    return 0;
}
