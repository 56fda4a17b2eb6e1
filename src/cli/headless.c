#include "cli/headless.h"

#include "platform/terminal.h"
#include "platform/wall_clock.h"

void headless_run(Drive *drive, GameTime until, FILE *progress) {
    enum { REDRAW_NANOSECONDS = 200000000 };
    const bool on_terminal = stream_is_terminal(progress);
    int64_t redraw_at = wall_nanoseconds() + REDRAW_NANOSECONDS;
    bool drawn = false;
    for (GameTime now = 0; now < until && drive_tick(drive);) {
        drive->run->events.count = 0;
        now = run_status(drive->run).clock.now;
        if (!on_terminal || wall_nanoseconds() < redraw_at) continue;
        fprintf(progress, "\rsimulated %s", format_clock(time_to_seconds(now)).text);
        fflush(progress);
        redraw_at = wall_nanoseconds() + REDRAW_NANOSECONDS;
        drawn = true;
    }
    if (drawn) fprintf(progress, "\r%24s\r", "");
}
