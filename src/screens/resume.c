#include "screens/resume.h"

#include "base/version.h"
#include "platform/files.h"
#include "screens/parts/session_draw.h"
#include "screens/screens.h"
#include "session/fast_forward.h"
#include "session/watching.h"
#include "ui/widgets.h"

bool can_resume(const App *app, const RunInfo *run) {
    return run->unfinished && !run->read_only && app->profile.worker &&
           strcmp(run->conversion.text, app->content->conversion) == 0;
}

const RunInfo *run_to_resume(const App *app) {
    const Archive *archive = &app->profile.archive;
    for (int i = 0; i < archive->count; i++)
        if (can_resume(app, &archive->runs[i])) return &archive->runs[i];
    return NULL;
}

/* Reports why the run cannot be continued, and stops offering it. Its files are kept. */
static void give_up(App *app, const char *id, Error cause) {
    RunInfo *run = archive_find(&app->profile.archive, id);
    fail(&cause, "the run cannot be continued: %s", cause.message);
    notice_post(&app->notices, NOTICE_PROBLEM, cause.message);
    run->unfinished = run->ranked = 0;
    run->kept = 1;
    archive_save(&app->profile.archive, run);
    open_title(app);
}

void resume_run(App *app, const RunInfo *run) {
    Error error;
    const Path path = archive_replay_path(&app->profile.archive, run->id.text);
    Session *session = open_replay(app, path.text, NULL, &error);
    if (session) {
        watching_begin_continuing(session, run->id.text);
        scenes_push(&app->scenes, &RESUMING_SCREEN, session);
    } else if (strcmp(run->version.text, TIDESTORM_VERSION) == 0 && file_exists(path.text)) {
        give_up(app, run->id.text, error);
    } else { /* The file may come back, or the version that recorded it may continue it. */
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    }
}

static void act(Scene *scene, Action action) {
    if (action == ACTION_BACK) open_title(((Session *)scene->context)->app);
}

static void hand_over(Session *session) {
    session->app->scenes.stack[0]->context = NULL; /* Take the session from the viewer below. */
    session_take_over(session);
    show_session(session);
}

/* If there is nothing left to play, the viewer below shows why. */
static void approach_practice(const Resuming *screen, Session *session) {
    if (!fast_forward_toward(session, screen->practice_from)) return;
    if (session_status(session).outcome != OUTCOME_ALIVE || watching_has_failed(session))
        scenes_pop(&session->app->scenes);
    else
        hand_over(session);
}

static void approach_end(Session *session) {
    App *app = session->app;
    if (!watching_catch_up(session)) return;
    if (watching_has_failed(session)) {
        give_up(app, session->autosave.id.text, *watching_fault(session));
        return;
    }
    const bool had_ended = watching_run_had_ended(session);
    hand_over(session);
    scenes_push(&app->scenes, had_ended ? &RESULTS_SCREEN : &PAUSE_SCREEN, session);
}

static void update(Scene *scene, int64_t nanoseconds) {
    Session *session = scene->context;
    scene->wants_full_rate = true;
    if (nanoseconds == 0) return;
    if (session->origin == ORIGIN_CONTINUED)
        approach_end(session);
    else
        approach_practice((Resuming *)scene, session);
}

static void render(Scene *scene) {
    const Session *session = scene->context;
    const bool continues = session->origin == ORIGIN_CONTINUED;
    session_draw_progress(session, continues ? "CONTINUING" : "PRACTICE",
                          continues ? "Finding the place where you left off"
                                    : "Winding the run back",
                          watching_share_played(session));
    WIDGET_PROMPTS(&session->app->ui, vec2(PAGE_WIDTH / 2.0f, 666), {ACTION_BACK, "Back"});
}

const SceneType RESUMING_SCREEN = {
    .name = "resuming", .size = sizeof(Resuming), .act = act, .update = update, .render = render};
