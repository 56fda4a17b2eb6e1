/* Expression trees of every operator and function are printed and compiled. Their values must agree
 * with a reference evaluator, and be finite. */
#include <ctype.h>
#include <float.h>

#include "support/formulas.h"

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
        const Example chosen = node->is_read ? NAMES[leaf] : CONSTANTS[leaf - COUNT_OF(NAMES)];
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
    const double value = evaluate_at(compile_formula(reference->site, text), a, b);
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

static void random_formulas_agree_with_a_reference_evaluator(void **state) {
    const FormulaSite site = site_anywhere();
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
            const Formula *formula = compile_formula(&site, text);
            Random draws = start;
            Hash reads = {0};
            const FakeRun fake = {{read_fake_run, LEVEL, &draws}, 0, 0, &reads};
            const double value = formula_evaluate(formula, &fake.scope);
            if (value != expected) FAIL_WITH("%s is %.17g, not %.17g", text, value, expected);
            if (draws.state != reference.random.state || reads.value != reference.reads.value)
                FAIL_WITH("%s draws or reads other than it should", text);
            assert_true(deepest_stack(formula) <= ((int)strlen(text) + 1) / 2);
            compared++;
        }
    }
    assert_true(compared > 15000);
}

static void no_input_makes_a_result_nan_or_infinite(void **state) {
    static const double INPUTS[] = {0,        -0.0,      1,    -1,     0.5,     -2.5,
                                    1024,     -1025,     1e18, -1e18,  1e-300,  5e-324,
                                    -5e-324,  1 + 1e-15, 1e39, 0x1p53, DBL_MAX, -DBL_MAX,
                                    INFINITY, -INFINITY, NAN};
    const FormulaSite site = site_anywhere();
    const Node x = {.form = {"hero.x", LEAF, 0}}, y = {.form = {"hero.y", LEAF, 0}};
    for (int i = 0; i < COUNT_OF(INFIXES) + COUNT_OF(CALLS); i++) {
        const Form form = i < COUNT_OF(INFIXES) ? INFIXES[i] : CALLS[i - COUNT_OF(INFIXES)];
        Formula *formula =
            compile_formula(&site, text_of(&(Node){.form = form, .operands = {&x, &y, &x}}, NULL));
        /* With no range to clamp to, the result is what a larger formula would go on with. */
        formula->min = -INFINITY;
        formula->max = INFINITY;
        for (int a = 0; a < COUNT_OF(INPUTS); a++)
            for (int b = 0; b < COUNT_OF(INPUTS); b++)
                if (!(fabs(evaluate_at(formula, INPUTS[a], INPUTS[b])) <= FORMULA_LARGEST))
                    FAIL_WITH("%s at %g, %g", formula->text, INPUTS[a], INPUTS[b]);
    }
}

RUN_TESTS(TEST(random_formulas_agree_with_a_reference_evaluator),
          TEST(no_input_makes_a_result_nan_or_infinite))
