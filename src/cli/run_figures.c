#include "cli/run_figures.h"

#include <string.h>

#include "base/sort.h"

typedef struct Figure {
    const char *group, *name; /* As in FigureSink. */
    double value;
} Figure;

static int count_of(const RunFigures *figures) {
    return (int)(figures->list.size / sizeof(Figure));
}

static Figure *figure_at(const RunFigures *figures, int index) {
    return (Figure *)(void *)figures->list.data + index;
}

static bool is_same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static Figure *find(const RunFigures *figures, const char *group, const char *name) {
    for (int i = 0; i < count_of(figures); i++) {
        Figure *figure = figure_at(figures, i);
        if (is_same_text(figure->group, group) && is_same_text(figure->name, name)) return figure;
    }
    return NULL;
}

static void add(void *context, const char *group, const char *name, double value) {
    RunFigures *figures = context;
    Figure *figure = find(figures, group, name);
    if (figure)
        figure->value += value;
    else
        bytes_put(&figures->list, &(Figure){group, name, value}, sizeof(Figure));
}

void run_figures_add(RunFigures *figures, const char *group, const char *name, double value) {
    add(figures, group, name, value);
}

RunFigures run_figures_of(const Run *run) {
    RunFigures figures = {0};
    if (run->game->report) run->game->report(run->state, &(FigureSink){add, &figures});
    return figures;
}

double quantile(double *values, int count, double share) {
    if (count == 0) return 0;
    sort_stable(values, count, sizeof(double), compare_doubles);
    const double at = share * (count - 1);
    return (values[(int)floor(at)] + values[(int)ceil(at)]) / 2;
}

static RunFigures quantiles(const RunFigures *runs, int count, double share) {
    RunFigures all = {0};
    for (int run = 0; run < count; run++)
        for (int i = 0; i < count_of(&runs[run]); i++)
            add(&all, figure_at(&runs[run], i)->group, figure_at(&runs[run], i)->name, 0);
    Arena arena = {0};
    double *values = ARENA_ARRAY(&arena, double, count);
    for (int i = 0; i < count_of(&all); i++) {
        Figure *figure = figure_at(&all, i);
        int found = 0;
        for (int run = 0; run < count; run++) {
            const Figure *own = find(&runs[run], figure->group, figure->name);
            if (own) values[found++] = own->value;
        }
        figure->value = quantile(values, found, share);
    }
    arena_release(&arena);
    return all;
}

RunFigures run_figures_median(const RunFigures *runs, int count) {
    return quantiles(runs, count, 0.5);
}

RunFigures run_figures_greatest(const RunFigures *runs, int count) {
    return quantiles(runs, count, 1);
}

void run_figures_release(RunFigures *figures) {
    bytes_release(&figures->list);
}

static void put_group(Summary *summary, const char *key, const RunFigures *figures,
                      const char *group) {
    Summary members = {.json = summary->json, .is_inline = true};
    for (int i = 0; i < count_of(figures); i++) {
        const Figure *figure = figure_at(figures, i);
        if (figure->name && is_same_text(figure->group, group))
            summary_real(&members, figure->name, figure->value, 1);
    }
    summary_nest(summary, key, &members);
}

void summary_figures(Summary *summary, const char *prefix, const RunFigures *figures) {
    for (int i = 0; i < count_of(figures); i++) {
        const Figure *figure = figure_at(figures, i);
        if (!figure->group)
            summary_real(summary, short_string("%s%s", prefix, figure->name).text, figure->value,
                         4);
        else if (!figure->name)
            put_group(summary, short_string("%s%s", prefix, figure->group).text, figures,
                      figure->group);
    }
}
