/* What formulas are worth, with the rules at the edges stated one by one. */
#include "support/formulas.h"

static void check_examples(const Example *examples) {
    const FormulaSite site = site_anywhere();
    for (; examples->text; examples++) {
        const double value = evaluate_at(compile_formula(&site, examples->text), 0, 0);
        if (value != examples->value)
            FAIL_WITH("%s is %.17g, not %.17g", examples->text, value, examples->value);
    }
}
#define EXAMPLES(...) check_examples((const Example[]){__VA_ARGS__, {0}})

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
    const FormulaSite site = site_anywhere();
    const char *const texts[] = {"sin(hero.x)",
                                 "cos(hero.x)",
                                 "log(hero.x)",
                                 "pow(hero.x, hero.y)",
                                 "angle(hero.y, hero.x)",
                                 "hero.x % hero.y",
                                 "hero.x * 0.1 + 1.2345678901234567890123e-3"};
    Hash hash = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Formula *formula = compile_formula(&site, texts[i]);
        for (int step = 1; step < 500; step++) {
            const double value = evaluate_at(formula, step * 1.37, (step - 250) / 64.0);
            uint64_t bits;
            memcpy(&bits, &value, sizeof bits);
            hash_bits(&hash, bits);
        }
    }
    assert_int_equal(hash.value, 0xdc7e64daa9327460u);
}

static void each_step_is_held_within_the_largest_number(void **state) {
    EXAMPLES({"1e18 * 1e18 / 1e18", 1}, {"-1 / 1e-320", -1e18}, {"pow(-9, 999)", -1e18},
             {"pow(1e-200, -3) - pow(9, 1e18)", 0});
}

static void a_result_is_never_negative_zero(void **state) {
    const FormulaSite site = site_anywhere();
    assert_false(signbit(evaluate_at(compile_formula(&site, "-1 * 0"), 0, 0)));
}

/* Returns the formula's value, and checks that it drew that many numbers from the stream {7}. */
static double drawn(const char *text, int draws) {
    const FormulaSite site = site_anywhere();
    Random random = {7}, expected = random;
    const double value =
        formula_evaluate(compile_formula(&site, text), &(FormulaScope){.random = &random});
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
    const FormulaSite site = site_anywhere();
    const Formula *formula = compile_formula(&site, "hero.health + level + random(10, 20)");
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
    const FormulaSite site = site_anywhere();
    EXAMPLES({repeated("1+", 499, "11", ""), 510}, {repeated("-", 999, "1", ""), -1},
             {repeated("not ", 249, "0", ""), 1}, {repeated("-0or", 249, "-1", ""), 1},
             {json("max(%s)", repeated("1,", 497, "2", "")), 2});
    const Compiled longer = formula_compile(repeated("1+", 500, "1", ""), &site, test_arena());
    assert_null(longer.formula);
    assert_contains(longer.error.error.message, "longer than the limit of 1000 bytes");
}

static void brackets_and_calls_may_be_nested_32_deep(void **state) {
    const FormulaSite site = site_anywhere();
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
    const FormulaSite site = site_anywhere();
    const Formula *formula =
        compile_formula(&site, repeated("1<1+1*min(1,", 32, "1<1+1*random", ")"));
    assert_int_equal(deepest_stack(formula), 4 * 32 + 5);
    assert_true(deepest_stack(formula) < FORMULA_MAX_BYTES / 2);
    assert_true(evaluate_at(formula, 0, 0) == 1);
}

RUN_TESTS(TEST(operators_bind_as_in_arithmetic), TEST(a_test_is_worth_one_or_zero),
          TEST(what_has_no_value_is_zero),
          TEST(a_remainder_has_the_sign_of_the_divisor_and_is_smaller),
          TEST(round_figures_come_out_exactly),
          TEST(the_inexact_functions_give_the_same_bits_everywhere),

          TEST(each_step_is_held_within_the_largest_number), TEST(a_result_is_never_negative_zero),
          TEST(random_draws_once_from_left_to_right_and_after_its_arguments),
          TEST(and_or_and_if_skip_what_they_do_not_need),
          TEST(without_a_run_names_are_zero_and_random_is_its_middle),
          TEST(a_formula_may_be_1000_bytes_long), TEST(brackets_and_calls_may_be_nested_32_deep),
          TEST(the_deepest_formula_fits_the_stack))
