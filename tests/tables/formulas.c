/* What formulas are worth. Random expression trees are printed, compiled and held to a reference
 * evaluator, and the rules at the edges are stated one by one. */
#include <ctype.h>
#include <float.h>

#include "support/tide_world.h"
#include "tables/formula_parser.h"

#define FAIL_WITH(...) assert_string_equal(json(__VA_ARGS__), "")

/* Returns a place where every name means something. */
static FormulaSite anywhere(void) {
    const Tables tables =
        load_tables(&TIDE_SCHEMA, tide_base(), json("{'tide': {'charms': {'purse': {}}}}"));
    return (FormulaSite){TIDE_SCHEMA.vocabulary, TIDE_SCHEMA.desc, tables.rows, ~0u};
}

static Formula *compile(const FormulaSite *site, const char *text) {
    const Compiled compiled = formula_compile(text, site, test_arena());
    if (!compiled.formula) FAIL_WITH("%s: %s", text, compiled.error.error.message);
    assert_non_null(compiled.formula);
    assert_string_equal(compiled.missing_row.error.message, "");
    return compiled.formula;
}

/* A made-up run, which notes the order in which its names are read. */
typedef struct Scene {
    FormulaScope scope;
    double x, y; /* The hero's. */
    Hash *reads;
} Scene;

enum { LEVEL = 3 };

static const struct {
    const char *name;
    double value;
} NAMES[] = {{"time", 12.5},         {"hero.health", 37},     {"foe.health", 11},
             {"foe.boss", 0},        {"target.radius", -4.5}, {"stat.might", 0.3},
             {"stat.area", 1.75},    {"event.amount", 6},     {"attack.age", 0.125},
             {"foe.max_health", 1e9}};

static double read_scene(const FormulaScope *scope, const Instruction *name, double argument) {
    static const char *const ROLES[] = {
        [ROLE_NONE] = "",       [ROLE_SELF] = "self.",     [ROLE_PLAYER] = "hero.",
        [ROLE_FOE] = "foe.",    [ROLE_ATTACK] = "attack.", [ROLE_TARGET] = "target.",
        [ROLE_EVENT] = "event."};
    const Scene *scene = (const Scene *)scope;
    const ShortString full = name->opcode == OP_STAT
                                 ? short_string("stat.%s", STATS_DESC.fields[name->index].name)
                                 : short_string("%s%s", ROLES[name->role], name->word->name);
    if (scene->reads) hash_text(scene->reads, full.text);
    if (strcmp(full.text, "hero.x") == 0) return scene->x;
    if (strcmp(full.text, "hero.y") == 0) return scene->y;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(full.text, NAMES[i].name) == 0) return NAMES[i].value;
    assert_string_equal(full.text, "self.foes_within");
    return argument / 2 + 1;
}

static double evaluate_at(const Formula *formula, double x, double y) {
    return formula_evaluate(formula, &(Scene){{read_scene, LEVEL, NULL}, x, y, NULL}.scope);
}

typedef struct Example {
    const char *text;
    double value;
} Example;

static void check_examples(const Example *examples) {
    const FormulaSite site = anywhere();
    for (; examples->text; examples++) {
        const double value = evaluate_at(compile(&site, examples->text), 0, 0);
        if (value != examples->value)
            FAIL_WITH("%s is %.17g, not %.17g", examples->text, value, examples->value);
    }
}
#define EXAMPLES(...) check_examples((const Example[]){__VA_ARGS__, {0}})

/* How tightly each kind of node binds, from the loosest. */
typedef enum Binding { OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, CALL, LEAF } Binding;

typedef struct Form {
    const char *name;
    Binding binding;
    int operands;
} Form;

static const Form INFIXES[] = {
    {"or", OR, 2},         {"and", AND, 2},       {"not", NOT, 1},      {"<", COMPARISON, 2},
    {"<=", COMPARISON, 2}, {">=", COMPARISON, 2}, {">", COMPARISON, 2}, {"==", COMPARISON, 2},
    {"!=", COMPARISON, 2}, {"+", SUM, 2},         {"-", SUM, 2},        {"*", PRODUCT, 2},
    {"/", PRODUCT, 2},     {"+", SUM, 2},         {"-", SUM, 2},        {"*", PRODUCT, 2},
    {"/", PRODUCT, 2},     {"%", PRODUCT, 2},     {"-", SIGN, 1},       {"+", SIGN, 1}};
static const Form CALLS[] = {
    {"min", CALL, 2},    {"min", CALL, 3},    {"max", CALL, 2},    {"max", CALL, 3},
    {"abs", CALL, 1},    {"floor", CALL, 1},  {"ceil", CALL, 1},   {"round", CALL, 1},
    {"clamp", CALL, 3},  {"sqrt", CALL, 1},   {"pow", CALL, 2},    {"log", CALL, 1},
    {"sin", CALL, 1},    {"cos", CALL, 1},    {"angle", CALL, 2},  {"if", CALL, 3},
    {"random", CALL, 0}, {"random", CALL, 1}, {"random", CALL, 2}, {"foes_within", CALL, 1}};
static const Example CONSTANTS[] = {
    {"0", 0},       {"1", 1},         {"2", 2},       {"3", 3},    {"7", 7},     {"007", 7},
    {"45", 45},     {"0.1", 0.1},     {".5", 0.5},    {"2.", 2},   {"2.5", 2.5}, {"1e3", 1000},
    {"25E-2", .25}, {"1.5e+1", 15.0}, {"1e18", 1e18}, {"true", 1}, {"false", 0}, {"level", LEVEL}};

typedef struct Node {
    Form form;
    double value; /* A leaf's. */
    bool is_read; /* Whether the leaf is one of NAMES. */
    const struct Node *operands[3];
} Node;

static const Node *grow_tree(Random *random, int depth) {
    Node *node = ARENA_NEW(test_arena(), Node);
    const int kind = depth == 0 ? 0 : random_below(random, 10);
    if (kind == 0) {
        const int leaf = random_below(random, COUNT_OF(NAMES) + COUNT_OF(CONSTANTS));
        node->is_read = leaf < COUNT_OF(NAMES);
        const Example chosen = node->is_read ? (Example){NAMES[leaf].name, NAMES[leaf].value}
                                             : CONSTANTS[leaf - COUNT_OF(NAMES)];
        node->form = (Form){chosen.text, LEAF, 0};
        node->value = chosen.value;
    } else {
        node->form = kind < 7 ? INFIXES[random_below(random, COUNT_OF(INFIXES))]
                              : CALLS[random_below(random, COUNT_OF(CALLS))];
    }
    for (int i = 0; i < node->form.operands; i++) node->operands[i] = grow_tree(random, depth - 1);
    return node;
}

typedef struct Printer {
    Bytes text;
    Random *whim; /* If it is set, it chooses extra brackets, spaces and capitals. */
} Printer;

static bool is_wordy(char letter) {
    return isalnum((unsigned char)letter) || letter == '.' || letter == '_';
}

static void print_token(Printer *printer, const char *token) {
    static const char *const SPACES[] = {"", "", " ", "  ", "\t", "\r\n"};
    const char *text = bytes_as_text(&printer->text), *end = text + printer->text.size;
    const char *space = printer->whim ? SPACES[random_below(printer->whim, COUNT_OF(SPACES))] : "";
    if (!*space && end > text && is_wordy(end[-1]) && is_wordy(*token)) space = " ";
    /* "5% x" would be refused as a percentage. */
    if (end - text >= 2 && end[-1] == '%' && is_wordy(end[-2])) space = "";
    const bool shouts = printer->whim && random_chance(printer->whim, 0.1f);
    bytes_print(&printer->text, "%s%s", space, shouts ? ascii_upper(token).text : token);
}

/* Puts brackets round a node that binds less tightly than its place needs. */
static void print_tree(Printer *printer, const Node *node, Binding needed) {
    const Form form = node->form;
    if (form.binding < needed || (printer->whim && random_chance(printer->whim, 0.2f))) {
        print_token(printer, "(");
        print_tree(printer, node, OR);
        print_token(printer, ")");
    } else if (form.binding == CALL) {
        print_token(printer, form.name);
        print_token(printer, "(");
        for (int i = 0; i < form.operands; i++) {
            if (i > 0) print_token(printer, ",");
            print_tree(printer, node->operands[i], OR);
        }
        print_token(printer, ")");
    } else if (form.operands == 2) {
        print_tree(printer, node->operands[0], form.binding + (form.binding == COMPARISON));
        print_token(printer, form.name);
        print_tree(printer, node->operands[1], form.binding + 1);
    } else {
        print_token(printer, form.name);
        if (form.operands) print_tree(printer, node->operands[0], form.binding);
    }
}

static const char *text_of(const Node *tree, Random *whim) {
    Printer printer = {.whim = whim};
    print_tree(&printer, tree, OR);
    const char *text = arena_copy_text(test_arena(), bytes_as_text(&printer.text));
    bytes_release(&printer.text);
    return text;
}

typedef struct Reference {
    const FormulaSite *site;
    Random random;
    Hash reads;
} Reference;

static double held(double value) {
    return fmax(-1e18, fmin(1e18, value));
}

/* A function that is not exact is checked by itself against libm, and the game's own value is then
 * carried on. The rest of the tree is thus compared bit for bit, and no tolerance can hide a wrong
 * operator. Values that differ by a whole `period` count as the same. */
static double checked(const Reference *reference, const char *text, double a, double b,
                      double expected, double tolerance, double period) {
    const double value = evaluate_at(compile(reference->site, text), a, b);
    const double error = value - held(expected);
    if (!(fabs(period != 0 ? remainder(error, period) : error) <= tolerance))
        FAIL_WITH("%s at %.17g, %.17g is %.17g, not %.17g", text, a, b, value, expected);
    return value;
}

#define IS(word) (strcmp(name, word) == 0)

static double reference_inexact(const Reference *reference, const char *name, double a, double b) {
    const double degree = acos(-1) / 180, turned = fmod(a, 360) * degree;
    /* Beyond this, a double is too coarse to be divided into turns. */
    const double sine_error = fabs(a) < 1e15 ? 1e-6 : 2;
    if (IS("sin")) return checked(reference, "sin(hero.x)", a, b, sin(turned), sine_error, 0);
    if (IS("cos")) return checked(reference, "cos(hero.x)", a, b, cos(turned), sine_error, 0);
    if (IS("log")) return checked(reference, "log(hero.x)", a, b, a > 0 ? log(a) : 0, 1e-12, 0);
    if (IS("angle"))
        return checked(reference, "angle(hero.x, hero.y)", a, b,
                       a == 0 && b == 0 ? 0 : atan2(b, a) / degree, 1e-4, 360);
    if (IS("pow")) {
        const double power = isnan(pow(a, b)) || (a == 0 && b < 0) ? 0 : held(pow(a, b));
        return checked(reference, "pow(hero.x, hero.y)", a, b, power, 1e-11 * fabs(power) + 1e-300,
                       0);
    }
    assert_string_equal(name, "%");
    const double rest = checked(reference, "hero.x % hero.y", a, b, b == 0 ? 0 : fmod(a, b),
                                1e-15 * fabs(a + b) + 1e-15 * fabs(b), b);
    assert_true(rest == 0 || ((rest < 0) == (b < 0) && fabs(rest) < fabs(b)));
    return rest;
}

static double reference_apply(Reference *reference, Form form, double a, double b, double c) {
    const char *name = form.name;
    if (IS("not")) return a == 0;
    if (IS("<")) return isless(a, b);
    if (IS("<=")) return islessequal(a, b);
    if (IS(">")) return isgreater(a, b);
    if (IS(">=")) return isgreaterequal(a, b);
    if (IS("==")) return !islessgreater(a, b);
    if (IS("!=")) return islessgreater(a, b);
    if (IS("+")) return form.binding == SIGN ? a : a + b;
    if (IS("-")) return form.binding == SIGN ? -a : a - b;
    if (IS("*")) return a * b;
    if (IS("/")) return b != 0 ? a / b : 0;
    if (IS("min")) return fmin(a, form.operands == 3 ? fmin(b, c) : b);
    if (IS("max")) return fmax(a, form.operands == 3 ? fmax(b, c) : b);
    if (IS("clamp")) return b > c || a > c ? c : a < b ? b : a;
    if (IS("abs")) return a < 0 ? -a : a;
    if (IS("floor")) return floor(a);
    if (IS("ceil")) return ceil(a);
    if (IS("round")) return fmod(a, 1) == -0.5 ? ceil(a) : round(a);
    if (IS("sqrt")) return sqrt(fmax(a, 0));
    if (IS("random")) {
        const double share = random_unit(&reference->random);
        return form.operands == 0 ? share : form.operands == 1 ? a * share : a + (b - a) * share;
    }
    if (!IS("foes_within")) return reference_inexact(reference, name, a, b);
    hash_text(&reference->reads, "self.foes_within");
    return a / 2 + 1;
}

static double reference_value(Reference *reference, const Node *node) {
    const char *name = node->form.name;
    const Node *const *operands = node->operands;
    if (node->is_read) hash_text(&reference->reads, name);
    if (node->form.binding == LEAF) return node->value;
    double values[3] = {0};
    if (node->form.operands) values[0] = reference_value(reference, operands[0]);
    if (IS("and")) return values[0] != 0 && reference_value(reference, operands[1]) != 0;
    if (IS("or")) return values[0] != 0 || reference_value(reference, operands[1]) != 0;
    if (IS("if")) return reference_value(reference, operands[values[0] != 0 ? 1 : 2]);
    for (int i = 1; i < node->form.operands; i++)
        values[i] = reference_value(reference, operands[i]);
    return held(reference_apply(reference, node->form, values[0], values[1], values[2]));
}

/* Follows every path through the code, and returns the most values that it holds at once. Each jump
 * must go forward, each path must agree on the depth, and one value must remain. */
static int deepest_stack(const Formula *formula) {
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

static void random_formulas_agree_with_a_reference_evaluator(void **state) {
    const FormulaSite site = anywhere();
    Random random = random_stream(17, "formulas");
    int compared = 0;
    for (int i = 0; i < 8000; i++) {
        const Node *tree = grow_tree(&random, 1 + i % 5);
        const Random start = {random_bits(&random)};
        Reference reference = {&site, start, {0}};
        const double expected = reference_value(&reference, tree);
        for (int odd = 0; odd < 2; odd++) {
            const char *text = text_of(tree, odd ? &random : NULL);
            if (strlen(text) > FORMULA_MAX_BYTES) continue;
            const Formula *formula = compile(&site, text);
            Random draws = start;
            Hash reads = {0};
            const Scene scene = {{read_scene, LEVEL, &draws}, 0, 0, &reads};
            const double value = formula_evaluate(formula, &scene.scope);
            if (value != expected) FAIL_WITH("%s is %.17g, not %.17g", text, value, expected);
            if (draws.state != reference.random.state || reads.value != reference.reads.value)
                FAIL_WITH("%s draws or reads other than it should", text);
            assert_true(deepest_stack(formula) <= ((int)strlen(text) + 1) / 2);
            compared++;
        }
    }
    assert_true(compared > 15000);
}

static void operators_bind_as_in_arithmetic(void **state) {
    EXAMPLES({"2 + 3 * 4", 14}, {"10 - 4 - 3", 3}, {"24 / 4 / 2", 3}, {"2 * 7 % 4", 2},
             {"-2 % 3", 1}, {"7 % - 2", -1}, {"10% 3", 1}, {"2 - -3", 5}, {"1 + 1 == 2", 1},
             {"not 1 == 2", 1}, {"not 0 and 0", 0}, {"1 or 1 and 0", 1}, {"7 / 2", 3.5});
}

static void a_test_is_worth_one_or_zero(void **state) {
    EXAMPLES({"5 and -3", 1}, {"0 or 0.5", 1}, {"not not 9", 1}, {"(2 > 1) * 10", 10},
             {"true + true", 2}, {"false", 0});
}

static void what_has_no_value_is_zero(void **state) {
    EXAMPLES({"5 / 0", 0}, {"0 / 0", 0}, {"-5 / -0", 0}, {"5 % 0", 0}, {"1 + 5 / (level - 3)", 1},
             {"sqrt(-4)", 0}, {"log(0)", 0}, {"log(-1)", 0}, {"pow(0, -1)", 0}, {"pow(-8, 0.5)", 0},
             {"angle(0, 0)", 0});
}

static void a_remainder_has_the_sign_of_the_divisor_and_is_smaller(void **state) {
    EXAMPLES({"7 % 3", 1}, {"-90 % 360", 270}, {"7 % -3", -2}, {"5.5 % 2", 1.5}, {"1 % 0.1", 0},
             {"1.7 % 0.1", 0}, {"-1e-20 % 360", 0}, {"5 % 1e-300", 0},
             {"9007199254740991 % 10", 1});
}

static void round_figures_come_out_exactly(void **state) {
    EXAMPLES({"sin(180)", 0}, {"sin(-90)", -1}, {"cos(720)", 1}, {"cos(270)", 0},
             {"pow(10, 15)", 1e15}, {"pow(-2, 3)", -8}, {"pow(2, -2)", 0.25}, {"pow(0, 0)", 1},
             {"pow(49, 0.5)", 7}, {"log(1)", 0}, {"angle(0, 5)", 90}, {"angle(-5, 0)", 180},
             {"angle(0, -1e-200)", -90}, {"round(2.5)", 3}, {"round(-2.5)", -2},
             {"round(0.49999999999999994)", 0}, {"clamp(5, 3, 1)", 1});
}

/* A replay depends on these bits, so they must be the same with every compiler and C library. */
static void the_inexact_functions_give_the_same_bits_everywhere(void **state) {
    const FormulaSite site = anywhere();
    const char *const texts[] = {"sin(hero.x)",
                                 "cos(hero.x)",
                                 "log(hero.x)",
                                 "pow(hero.x, hero.y)",
                                 "angle(hero.y, hero.x)",
                                 "hero.x % hero.y",
                                 "hero.x * 0.1 + 1.2345678901234567890123e-3"};
    Hash hash = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Formula *formula = compile(&site, texts[i]);
        for (int step = 1; step < 500; step++) {
            const double value = evaluate_at(formula, step * 1.37, (step - 250) / 64.0);
            uint64_t bits;
            memcpy(&bits, &value, sizeof bits);
            hash_bits(&hash, bits);
        }
    }
    assert_int_equal(hash.value, 0xdc7e64daa9327460u);
}

static void no_input_makes_a_result_nan_or_infinite(void **state) {
    static const double INPUTS[] = {0,        -0.0,      1,    -1,     0.5,     -2.5,
                                    1024,     -1025,     1e18, -1e18,  1e-300,  5e-324,
                                    -5e-324,  1 + 1e-15, 1e39, 0x1p53, DBL_MAX, -DBL_MAX,
                                    INFINITY, -INFINITY, NAN};
    const FormulaSite site = anywhere();
    const Node x = {.form = {"hero.x", LEAF, 0}}, y = {.form = {"hero.y", LEAF, 0}};
    for (int i = 0; i < COUNT_OF(INFIXES) + COUNT_OF(CALLS); i++) {
        const Form form = i < COUNT_OF(INFIXES) ? INFIXES[i] : CALLS[i - COUNT_OF(INFIXES)];
        Formula *formula =
            compile(&site, text_of(&(Node){.form = form, .operands = {&x, &y, &x}}, NULL));
        /* With no range to clamp to, the result is what a larger formula would go on with. */
        formula->min = -INFINITY;
        formula->max = INFINITY;
        for (int a = 0; a < COUNT_OF(INPUTS); a++)
            for (int b = 0; b < COUNT_OF(INPUTS); b++)
                if (!(fabs(evaluate_at(formula, INPUTS[a], INPUTS[b])) <= FORMULA_LARGEST))
                    FAIL_WITH("%s at %g, %g", formula->text, INPUTS[a], INPUTS[b]);
    }
}

static void each_step_is_held_within_the_largest_number(void **state) {
    EXAMPLES({"1e18 * 1e18 / 1e18", 1}, {"-1 / 1e-320", -1e18}, {"pow(-9, 999)", -1e18},
             {"pow(1e-200, -3) - pow(9, 1e18)", 0});
}

static void a_result_is_never_negative_zero(void **state) {
    const FormulaSite site = anywhere();
    assert_false(signbit(evaluate_at(compile(&site, "-1 * 0"), 0, 0)));
}

/* Returns the formula's value, and checks that it drew that many numbers from the stream {7}. */
static double drawn(const char *text, int draws) {
    const FormulaSite site = anywhere();
    Random random = {7}, expected = random;
    const double value = formula_evaluate(compile(&site, text), &(FormulaScope){.random = &random});
    for (int i = 0; i < draws; i++) random_unit(&expected);
    assert_int_equal(random.state, expected.state);
    return value;
}

static void random_draws_once_from_left_to_right_and_after_its_arguments(void **state) {
    Random random = {7};
    const double first = random_unit(&random), second = random_unit(&random);
    assert_true(drawn("random()", 1) == first && drawn("random", 1) == first);
    assert_true(drawn("random(6)", 1) == 6 * first);
    assert_true(drawn("random(10, 14)", 1) == 10 + 4 * first);
    assert_true(drawn("random(5, 5)", 1) == 5);
    assert_true(drawn("random() - 2 * random()", 2) == first - 2 * second);
    assert_true(drawn("random(random(), 9)", 2) == first + (9 - first) * second);
}

static void and_or_and_if_skip_what_they_do_not_need(void **state) {
    assert_true(drawn("0 and random()", 0) == 0);
    assert_true(drawn("2 or random()", 0) == 1);
    assert_true(drawn("if(1, 4, random()) + if(0, random(), 5)", 0) == 9);
    assert_true(drawn("1 and random() and 0 and random() or random(1, 2)", 2) == 1);
    assert_true(drawn("0 * random()", 1) == 0);
}

static void without_a_run_names_are_zero_and_random_is_its_middle(void **state) {
    const FormulaSite site = anywhere();
    const Formula *formula = compile(&site, "hero.health + level + random(10, 20)");
    assert_true(formula_evaluate(formula, &(FormulaScope){.level = 2}) == 17);
}

static const char *repeated(const char *open, int times, const char *middle, const char *close) {
    Bytes text = {0};
    for (int i = 0; i < times; i++) bytes_print(&text, "%s", open);
    bytes_print(&text, "%s", middle);
    for (int i = 0; i < times; i++) bytes_print(&text, "%s", close);
    const char *kept = arena_copy_text(test_arena(), bytes_as_text(&text));
    bytes_release(&text);
    return kept;
}

static void a_formula_may_be_1000_bytes_long(void **state) {
    const FormulaSite site = anywhere();
    EXAMPLES({repeated("1+", 499, "11", ""), 510}, {repeated("-", 999, "1", ""), -1},
             {repeated("not ", 249, "0", ""), 1}, {repeated("-0or", 249, "-1", ""), 1},
             {json("max(%s)", repeated("1,", 497, "2", "")), 2});
    const Compiled longer = formula_compile(repeated("1+", 500, "1", ""), &site, test_arena());
    assert_null(longer.formula);
    assert_contains(longer.error.error.message, "longer than the limit of 1000 bytes");
}

static void brackets_and_calls_may_be_nested_32_deep(void **state) {
    const FormulaSite site = anywhere();
    const char *const openings[] = {"(", "abs(", "foes_within(", "if(1,2,"};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        EXAMPLES({repeated(openings[i], 32, "2", ")"), 2});
        const char *text = repeated(openings[i], 33, "2", ")");
        const Compiled deeper = formula_compile(text, &site, test_arena());
        assert_null(deeper.formula);
        assert_contains(deeper.error.error.message, "deeper than the limit of 32");
        assert_int_equal(deeper.error.offset, strrchr(text, '(') - text);
    }
    EXAMPLES({repeated("(1)+", 100, "0", ""), 100});
    assert_null(formula_compile(repeated("(", 1000, "", ""), &site, test_arena()).formula);
}

/* At most four values wait at each depth: those before a comparison, a sum, a product and a
 * comma. */
static void the_deepest_formula_fits_the_stack(void **state) {
    const FormulaSite site = anywhere();
    const Formula *formula = compile(&site, repeated("1<1+1*min(1,", 32, "1<1+1*random", ")"));
    assert_int_equal(deepest_stack(formula), 4 * 32 + 5);
    assert_true(deepest_stack(formula) < FORMULA_MAX_BYTES / 2);
    assert_true(evaluate_at(formula, 0, 0) == 1);
}

RUN_TESTS(TEST(random_formulas_agree_with_a_reference_evaluator),
          TEST(operators_bind_as_in_arithmetic), TEST(a_test_is_worth_one_or_zero),
          TEST(what_has_no_value_is_zero),
          TEST(a_remainder_has_the_sign_of_the_divisor_and_is_smaller),
          TEST(round_figures_come_out_exactly),
          TEST(the_inexact_functions_give_the_same_bits_everywhere),
          TEST(no_input_makes_a_result_nan_or_infinite),
          TEST(each_step_is_held_within_the_largest_number), TEST(a_result_is_never_negative_zero),
          TEST(random_draws_once_from_left_to_right_and_after_its_arguments),
          TEST(and_or_and_if_skip_what_they_do_not_need),
          TEST(without_a_run_names_are_zero_and_random_is_its_middle),
          TEST(a_formula_may_be_1000_bytes_long), TEST(brackets_and_calls_may_be_nested_32_deep),
          TEST(the_deepest_formula_fits_the_stack))
