/* Short messages that appear at the top of the window for a few seconds, over any screen. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "ui/ui.h"

typedef enum NoticeKind {
    NOTICE_NEWS,
    NOTICE_PROBLEM,
    NOTICE_FAILURE, /* A problem that also makes the program exit with an error status. */
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    Error text;
    float seconds_left;
} Notice;

enum { MAX_NOTICES = 3 };

/* A zeroed Notices is empty. */
typedef struct Notices {
    Notice shown[MAX_NOTICES]; /* The oldest is first. */
    int count;
    FILE *log;           /* If set, every notice is printed here too. */
    Error failure;       /* The last NOTICE_FAILURE, or empty. */
    bool failure_unseen; /* No frame has been shown since that failure was posted. */
} Notices;

/* Shows a message. If MAX_NOTICES are already shown, the oldest is removed. A message that is
 * already shown is replaced, and an empty one is ignored. */
void notice_post(Notices *notices, NoticeKind kind, const char *message);

/* Says where a file has been saved. */
void notice_saved(Notices *notices, const Ui *ui, const char *path);

void notices_update(Notices *notices, float seconds);
/* With `below_hud` they are narrower and lower, to leave the clock and the HUD's sides clear. */
void notices_draw(const Notices *notices, const Ui *ui, bool below_hud);
