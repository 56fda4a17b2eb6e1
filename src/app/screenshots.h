/* Saves the frame when the player presses the screenshot key. The picture is packed and written on
 * a background thread, so play does not stutter. A zeroed Screenshots is idle. */
#pragma once

#include "app/notices.h"
#include "platform/paths.h"
#include "platform/task.h"

typedef struct Screenshots {
    bool is_wanted;
    Task *saving; /* While it is set, only that task may use the members below. */
    Image picture;
    Path folder, path;
    ShortString title;
    Error error;
} Screenshots;

/* Call it in each frame, when the frame has been drawn. It captures the frame if that is wanted,
 * and posts a notice when a file has been saved. `folder` is the player's. */
void screenshots_update(Screenshots *shots, const Ui *ui, const char *folder, Notices *notices);
/* Waits for a file that is still being saved. */
void screenshots_finish(Screenshots *shots);
