#include "tables/problems.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/utf8.h"

static int compare_places(const void *left, const void *right) {
    const Place *a = &((const Problem *)left)->place, *b = &((const Problem *)right)->place;
    const int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : a->line != b->line ? a->line - b->line : a->column - b->column;
}

enum { KEPT_PER_OWNER = 500 };

static void keep_unless_listed(Problems *problems, Problem problem) {
    Hash key = {0};
    hash_text(&key, problem.place.file);
    hash_ints(&key, (const int64_t[]){problem.place.line, problem.place.column}, 2);
    hash_text(&key, problem.message);
    int *index = map_get(&problems->indices, key.value);
    /* After a rewind, the index may be past the end, or that of another problem. */
    if (index && *index < problems->count &&
        compare_places(&problems->kept[*index], &problem) == 0 &&
        strcmp(problems->kept[*index].message, problem.message) == 0)
        return;
    if (!index) map_put(&problems->indices, key.value, index = ARENA_NEW(&problems->arena, int));
    *index = problems->count++;
    problems->kept =
        memory_grow(problems->kept, &problems->capacity, problems->count, sizeof(Problem));
    problems->kept[*index] = problem;
    problems->owned++;
}

void problems_add(Problems *problems, Severity severity, Place place, const char *path,
                  const char *format, va_list arguments) {
    const char *quiet = severity == SEVERITY_WARNING ? problems->quiet_folder : NULL;
    if (quiet && strncmp(place.file, quiet, strlen(quiet)) == 0) return;
    problems->errors += severity == SEVERITY_ERROR;
    /* Notes and warnings have lower limits, to leave room for errors. */
    const int share = severity == SEVERITY_ERROR     ? KEPT_PER_OWNER
                      : severity == SEVERITY_WARNING ? KEPT_PER_OWNER / 2
                                                     : KEPT_PER_OWNER / 4;
    if (problems->owned >= share) {
        *(severity == SEVERITY_NOTE ? &problems->notes_left_out : &problems->left_out) += 1;
        return;
    }
    char message[1024];
    const int start = snprintf(message, sizeof message, "%.300s%s", path, *path ? ": " : "");
    vsnprintf(message + start, sizeof message - (size_t)start, format, arguments);
    place.file = printable_copy(&problems->arena, place.file);
    keep_unless_listed(
        problems,
        (Problem){place, severity, printable_copy(&problems->arena, message), problems->owner});
}

void problems_error(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, SEVERITY_ERROR, place, "", format, arguments);
    va_end(arguments);
}

void problems_warn(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, SEVERITY_WARNING, place, "", format, arguments);
    va_end(arguments);
}

void problems_note(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, SEVERITY_NOTE, place, "", format, arguments);
    va_end(arguments);
}

void problems_rewind(Problems *problems, const Problems *earlier) {
    problems->count = earlier->count;
    problems->left_out = earlier->left_out;
    problems->notes_left_out = earlier->notes_left_out;
    problems->errors = earlier->errors;
    problems->owned = earlier->owned;
}

void problems_begin(Problems *problems, int owner) {
    problems->owner = owner;
    problems->errors = problems->owned = 0;
}

bool problems_want_detail(const Problems *problems) {
    return problems->owned < KEPT_PER_OWNER * 2 / 5;
}

void problems_sort(Problems *problems) {
    sort_stable(problems->kept, problems->count, sizeof(Problem), compare_places);
}

void problem_print(const Problem *problem, Bytes *out) {
    static const char *const SEVERITIES[] = {"note", "warning", "error"};
    bytes_print(out, "%s:", problem->place.file);
    if (problem->place.line) bytes_print(out, "%d:%d:", problem->place.line, problem->place.column);
    bytes_print(out, " %s: %s\n", SEVERITIES[problem->severity], problem->message);
}

void problems_destroy(Problems *problems) {
    free(problems->kept);
    map_release(&problems->indices);
    arena_release(&problems->arena);
    free(problems);
}
