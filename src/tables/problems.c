#include "tables/problems.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/utf8.h"

char *printable_copy(Arena *arena, const char *text) {
    Bytes clean = {0};
    while (*text) {
        const uint32_t character = utf8_next(&text);
        utf8_put(&clean, character == UTF8_INVALID || is_control(character) ? '?' : character);
    }
    char *copy = arena_copy_text(arena, bytes_as_text(&clean));
    bytes_release(&clean);
    return copy;
}

static int compare_places(const void *left, const void *right) {
    const Place *a = &((const Problem *)left)->place, *b = &((const Problem *)right)->place;
    const int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : a->line != b->line ? a->line - b->line : a->column - b->column;
}

void problems_add(Problems *problems, Severity severity, Place place, const char *path,
                  const char *format, va_list arguments) {
    problems->errors += severity == SEVERITY_ERROR;
    /* Limit how much of the list one owner can fill, so that later owners still have room. Notes
     * and warnings have lower limits, to leave room for errors. */
    const int share = severity == SEVERITY_ERROR     ? PROBLEMS_KEPT / 2
                      : severity == SEVERITY_WARNING ? PROBLEMS_KEPT / 4
                                                     : PROBLEMS_KEPT / 8;
    if (problems->count == PROBLEMS_KEPT || problems->owned >= share) {
        problems->left_out += severity != SEVERITY_NOTE;
        return;
    }
    char message[1024];
    const int start = snprintf(message, sizeof message, "%.300s%s", path, *path ? ": " : "");
    vsnprintf(message + start, sizeof message - (size_t)start, format, arguments);
    place.file = printable_copy(&problems->arena, place.file);
    const Problem problem = {place, severity, printable_copy(&problems->arena, message),
                             problems->owner};
    for (int i = 0; i < problems->count; i++)
        if (compare_places(&problems->kept[i], &problem) == 0 &&
            strcmp(problems->kept[i].message, problem.message) == 0)
            return;
    problems->kept[problems->count++] = problem;
    problems->owned++;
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

void problems_begin(Problems *problems, int owner) {
    problems->owner = owner;
    problems->errors = problems->owned = 0;
}

bool problems_want_detail(const Problems *problems) {
    return problems->owned < PROBLEMS_KEPT / 5 && problems->count < PROBLEMS_KEPT;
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
    arena_release(&problems->arena);
    free(problems);
}
