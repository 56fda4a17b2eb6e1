/* Test helpers that compile formulas, and evaluate them in a made-up run. */
#pragma once

#include "support/tide_world.h"
#include "tables/formula_parser.h"

#define FAIL_WITH(...) assert_string_equal(json(__VA_ARGS__), "")

typedef struct Example {
    const char *text;
    double value;
} Example;

/* A made-up run, which notes the order in which its names are read. */
typedef struct FakeRun {
    FormulaScope scope;
    double x, y; /* The hero's. */
    Hash *reads;
} FakeRun;

enum { LEVEL = 3 };

/* The names that have a fixed value in a FakeRun. */
static const Example NAMES[] = {
    {"time", 12.5},          {"hero.health", 37},    {"foe.health", 11},  {"foe.boss", 0},
    {"target.radius", -4.5}, {"stat.might", 0.3},    {"stat.area", 1.75}, {"event.amount", 6},
    {"attack.age", 0.125},   {"foe.max_health", 1e9}};

/* Returns a place where every name means something. */
FormulaSite site_anywhere(void);
/* Any error fails the test. */
Formula *compile_formula(const FormulaSite *site, const char *text);
/* The `read` function of a FakeRun's scope. */
double read_fake_run(const FormulaScope *scope, const Instruction *name, double argument);
/* Evaluates the formula with the hero at that place. */
double evaluate_at(const Formula *formula, double x, double y);
/* Follows every path through the code, and returns the most values that it holds at once. Each jump
 * must go forward, each path must agree on the depth, and one value must remain. */
int deepest_stack(const Formula *formula);
