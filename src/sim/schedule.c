#include "sim/schedule.h"

#include <assert.h>

static void run_system(const System *systems, int index, void *run, Meter *meter) {
    const int64_t start = meter->now ? meter->now() : 0;
    systems[index].update(run);
    if (meter->now) meter->spent[index] += meter->now() - start;
}

static void run_motion(const System *systems, int first, int end, void *run, Clock *clock,
                       Meter *meter) {
    const GameTime start = clock->now, length = (SECOND + clock->carry) / clock->hz;
    clock->carry = (SECOND + clock->carry) % clock->hz;
    const int steps = (MOTION_HZ + clock->hz - 1) / clock->hz;
    clock->dt = 1.0f / (float)(clock->hz * steps);
    for (int step = 1; step <= steps; step++) {
        clock->now = start + length * step / steps;
        for (int i = first; i < end; i++) run_system(systems, i, run, meter);
    }
}

void schedule_run(const System *systems, int count, void *run, Clock *clock, Meter *meter) {
    assert(count <= MAX_SYSTEMS);
    for (int i = 0; meter->now && i < count; i++) meter->names[i] = systems[i].name;
    for (int i = 0; i < count;) {
        const System *system = &systems[i];
        if (system->rate == EACH_STEP) {
            const int first = i;
            while (i < count && systems[i].rate == EACH_STEP) i++;
            run_motion(systems, first, i, run, clock, meter);
            continue;
        }
        const int period = system->period ? system->period(run) : 1;
        clock->dt = (float)period / (float)clock->hz;
        if (clock->moving_ticks % period == 0) run_system(systems, i, run, meter);
        i++;
    }
    clock->moving_ticks++;
}
