/* The conditions under which a field has an effect.
 *
 * A descriptor lists them with WHEN, and the field applies only if all of them hold. They are plain
 * English, so the warning, the JSON schema and the reference page quote them as they are:
 *
 *     WHEN("shape is bolt or beam", "motion is homing, or shape is beam")
 *
 * A condition is one or more clauses joined by ", or ", and holds if any of them does. A clause is
 * one of these, and in the first four "is" may be followed by "not":
 *
 *     shape is bolt, orbit or zone    a choice has one of these values
 *     weight is 0                     a number has this value
 *     until is above from             or "below"; the other side is a number or a field
 *     summon is set                   a field differs from its default
 *     a hero can fire it              a fact, which the schema's `survey` hook records
 *
 * A formula may have any value, so a comparison with one holds.
 *
 * A field's name is looked up among its siblings, and then in each struct that encloses them. */
#pragma once

#include "base/map.h"
#include "tables/field.h"

/* What a game has worked out about its tables as a whole, such as who fires each weapon. A zeroed
 * Facts is empty and ready for use. */
typedef struct Facts {
    Map recorded;
} Facts;

/* `subject` is the address of a row, of a struct within one, or of the tables. The fact can then be
 * a clause for any field within the subject. Record each fact once, whether it holds or not. */
void facts_record(Facts *facts, const void *subject, const char *fact, bool holds);
void facts_release(Facts *facts);

/* A struct, and the chain of structs that enclose it, up to the game's tables. */
typedef struct Scope {
    const struct Scope *up;
    const StructDesc *desc;
    const void *values;
} Scope;

/* Returns the first of the field's conditions that does not hold, or NULL if the field applies.
 * `scope` is the struct that contains the field. */
const char *condition_unmet(const Field *field, const Scope *scope, const Facts *facts);
/* Whether every clause of the field's conditions is understood. One that is not, such as one that
 * misspells a choice, counts as true in condition_unmet. */
bool conditions_are_valid(const Field *field, const Scope *scope, const Facts *facts);
