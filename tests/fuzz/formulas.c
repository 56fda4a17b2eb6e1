/* A libFuzzer target for formulas. The bytes are compiled for both games, in several kinds of
 * place. A refusal must point into the text and say how to mend it. A formula that compiles must
 * give a finite result within its range, whatever its names are worth. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "storm/tables.h"
#include "tables/document.h"
#include "tables/formula_parser.h"
#include "tide/tables/tables.h"

static const Schema *const SCHEMAS[] = {&TIDE_SCHEMA, &STORM_SCHEMA};
static const char *const BASES[] = {
    "{\"tide\": {\"rules\": {\"tick_hz\": 60}, \"heroes\": {\"a\": {}}, \"charms\": {\"a\": {}},"
    " \"statuses\": {\"poison\": {}}, \"foes\": {\"a\": {}}, \"stages\": {\"a\": {}}}}",
    "{\"storm\": {\"rules\": {\"tick_hz\": 60}, \"modes\": {\"a\": {}}, \"foes\": {\"a\": {}}}}"};

/* Loads the game's tables on the first call. They last as long as the process. */
static const void *tables_of(int game) {
    static Arena arena;
    static const void *loaded[COUNT_OF(SCHEMAS)];
    if (loaded[game]) return loaded[game];
    Problems *problems = NEW(Problems);
    const Source base = {"base", BASES[game], strlen(BASES[game])};
    loaded[game] = tables_read(SCHEMAS[game], &base, &arena, problems).rows;
    problems_destroy(problems);
    if (!loaded[game]) abort();
    return loaded[game];
}

static double read_awkward_value(const FormulaScope *scope, const Instruction *name,
                                 double argument) {
    static const double VALUES[] = {0,    -0.0,    1,        -1,     0.5,      -2.5,      90, 1025,
                                    1e18, DBL_MAX, -DBL_MAX, 5e-324, INFINITY, -INFINITY, NAN};
    if (!(fabs(argument) <= FORMULA_LARGEST)) abort();
    return VALUES[random_below(scope->random, COUNT_OF(VALUES))];
}

static void check_results(Formula *formula, uint64_t seed) {
    Random random = {seed};
    const FormulaScope scope = {read_awkward_value, 3, &random, NULL}, no_run = {0};
    for (int i = 0; i < 4; i++) {
        if (i == 3) formula->min = 0.001, formula->max = 1;
        const double result = formula_evaluate(formula, i ? &scope : &no_run);
        if (!(result >= formula->min && result <= formula->max)) abort();
    }
}

static void check_problem(const FormulaProblem *problem, const char *text) {
    if (problem->offset < 0 || problem->offset > (int)strlen(text)) abort();
    if (!strchr(problem->error.message, ';')) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const unsigned PLACES[] = {~0u, KIND_WORLD, KIND_PLAYER | KNOWS_EVENT | KNOWS_TARGET};
    char *text = memcpy(memory_alloc(size + 1, 1), data, size);
    Arena arena = {0};
    for (int game = 0; game < COUNT_OF(SCHEMAS); game++) {
        const Schema *schema = SCHEMAS[game];
        for (int i = 0; i < COUNT_OF(PLACES); i++) {
            const FormulaSite site = {schema->vocabulary, schema->desc, tables_of(game), PLACES[i]};
            const Compiled compiled = formula_compile(text, &site, &arena);
            if (*compiled.missing_row.error.message) check_problem(&compiled.missing_row, text);
            if (compiled.formula)
                check_results(compiled.formula, size);
            else
                check_problem(&compiled.error, text);
        }
    }
    arena_release(&arena);
    free(text);
    return 0;
}
