#include "support/formulas.h"

FormulaSite site_anywhere(void) {
    const Tables tables =
        load_tables(&TIDE_SCHEMA, tide_base(), json("{'tide': {'charms': {'purse': {}}}}"));
    return (FormulaSite){TIDE_SCHEMA.vocabulary, TIDE_SCHEMA.desc, tables.rows, ~0u};
}

Formula *compile_formula(const FormulaSite *site, const char *text) {
    const Compiled compiled = formula_compile(text, site, test_arena());
    if (!compiled.formula) FAIL_WITH("%s: %s", text, compiled.error.error.message);
    assert_non_null(compiled.formula);
    assert_string_equal(compiled.missing_row.error.message, "");
    return compiled.formula;
}

double read_fake_run(const FormulaScope *scope, const Instruction *name, double argument) {
    static const char *const ROLES[] = {
        [ROLE_NONE] = "",       [ROLE_SELF] = "self.",     [ROLE_PLAYER] = "hero.",
        [ROLE_FOE] = "foe.",    [ROLE_ATTACK] = "attack.", [ROLE_TARGET] = "target.",
        [ROLE_EVENT] = "event."};
    const FakeRun *fake = (const FakeRun *)scope;
    const ShortString full = name->opcode == OP_STAT
                                 ? short_string("stat.%s", STATS_DESC.fields[name->index].name)
                                 : short_string("%s%s", ROLES[name->role], name->word->name);
    if (fake->reads) hash_text(fake->reads, full.text);
    if (strcmp(full.text, "hero.x") == 0) return fake->x;
    if (strcmp(full.text, "hero.y") == 0) return fake->y;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(full.text, NAMES[i].text) == 0) return NAMES[i].value;
    assert_string_equal(full.text, "self.foes_within");
    return argument / 2 + 1;
}

double evaluate_at(const Formula *formula, double x, double y) {
    return formula_evaluate(formula, &(FakeRun){{read_fake_run, LEVEL, NULL}, x, y, NULL}.scope);
}

int deepest_stack(const Formula *formula) {
    int *landing = ARENA_ARRAY(test_arena(), int, formula->length + 1); /* The depth plus 1. */
    int depth = 0, deepest = 0;
    bool reached = true;
    for (int at = 0;; at++) {
        if (!reached) depth = landing[at] - 1;
        if (landing[at]) assert_int_equal(depth, landing[at] - 1);
        if (at == formula->length) break;
        const Instruction *next = &formula->code[at];
        depth += next->opcode <= OP_WORD                            ? 1
                 : next->opcode < OP_ADD || next->opcode == OP_JUMP ? 0
                                                                    : -1;
        assert_true(depth >= (next->opcode != OP_JUMP_IF_ZERO));
        deepest = max_i(deepest, depth);
        reached = next->opcode != OP_JUMP;
        if (next->opcode < OP_JUMP) continue;
        assert_in_range(next->index, at + 1, formula->length);
        landing[next->index] = depth + 1;
    }
    assert_int_equal(depth, 1);
    return deepest;
}
