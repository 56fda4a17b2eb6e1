#include "screens/viewer.h"

#include "tables/dump.h"

static const float CHOICE_SECONDS = 1.4f, BAR_SECONDS = 4;
enum { SHORT_JUMP_SECONDS = 5, LONG_JUMP_SECONDS = 60 };

/* Returns the length that the replay's result states, capped by its number of chunks. There is a
 * chunk for each second and a few more, so the cap also serves if the result is missing. */
static GameTime estimate_length(const Replay *replay) {
    Reader chunks = replay->body, result = replay->result;
    GameTime max = 0;
    for (Chunk chunk; chunk_read(&chunks, &chunk) == CHUNK_WHOLE;) max += SECOND;
    reader_uint(&result, 8);
    const uint64_t stated = reader_uint(&result, 8);
    return !result.failed && stated < (uint64_t)max ? (GameTime)stated : max;
}

static void enter(Scene *scene) {
    Viewer *viewer = (Viewer *)scene;
    const Replay *replay = ((Session *)scene->context)->launch.replay;
    viewer->seek_thread = seek_thread_create(replay);
    viewer->length = estimate_length(replay);
    viewer->standard = tables_are_standard(replay->game, tables_hash(replay->tables));
    viewer->bar_shown = 1;
    viewer->goal = moment_of_tick(((Session *)scene->context)->taken_over_at);
    viewer->paused = viewer->seeking = viewer->goal.tick > 0;
}

static void leave(Scene *scene) {
    Session *session = scene->context;
    seek_thread_destroy(((Viewer *)scene)->seek_thread);
    if (!session) return;
    /* If the run was being continued, resume.c has already reported the failure. */
    if (watching_has_failed(session) && session->origin != ORIGIN_CONTINUED)
        notice_post(&session->app->notices, NOTICE_FAILURE, watching_fault(session)->message);
    session_destroy(session);
}

static Clock clock_of(const Viewer *viewer) {
    return session_status(viewer->scene.context).clock;
}

static void seek(Viewer *viewer, Moment goal) {
    viewer->goal = goal;
    viewer->seeking = true;
}

static void seek_time(Viewer *viewer, GameTime time) {
    seek(viewer, moment_of_time(time < 0 ? 0 : time));
}

static void jump(Viewer *viewer, int seconds) {
    const bool has_pending_goal = viewer->seeking && viewer->goal.time != INT64_MAX;
    seek_time(viewer, (has_pending_goal ? viewer->goal.time : clock_of(viewer).now) +
                          (GameTime)seconds * SECOND);
}

static void step(Viewer *viewer, int ticks) {
    const bool has_pending_goal = viewer->seeking && viewer->goal.tick != INT64_MAX;
    seek(viewer,
         moment_of_tick((has_pending_goal ? viewer->goal.tick : clock_of(viewer).ticks) + ticks));
}

static void take_over(Viewer *viewer) {
    Session *session = viewer->scene.context;
    if (session_status(session).outcome != OUTCOME_ALIVE || watching_has_failed(session)) {
        ui_sound(&session->app->ui, "ui-denied");
        return;
    }
    ui_sound(&session->app->ui, "ui-confirm");
    viewer->scene.context = NULL;
    session_take_over(session);
    show_session(session);
}

static void follow_pointer(Viewer *viewer, const App *app, Action action) {
    const Box track = viewer_track(viewer);
    if (action == ACTION_CLICK) {
        viewer->dragging = box_holds(box_grown(track, 20), app->ui.pointer);
        viewer->paused ^= app->ui.pointer.y < track.y - 40;
    }
    if (viewer->dragging)
        seek_time(viewer, truncate_i64((double)viewer->length *
                                       saturate((app->ui.pointer.x - track.x) / track.width)));
}

static void act(Scene *scene, Action action) {
    Viewer *viewer = (Viewer *)scene;
    Session *session = scene->context;
    const int direction =
        action == ACTION_LEFT || action == ACTION_DOWN || action == ACTION_PREVIOUS ? -1 : 1;
    viewer->dragging &= session->app->devices.mouse[SDL_BUTTON_LEFT];
    switch (action) {
    case ACTION_CONFIRM:
    case ACTION_PAUSE:
        if (session->over)
            scenes_push(&session->app->scenes, &RESULTS_SCREEN, session);
        else
            viewer->paused = !viewer->paused;
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        if (viewer->paused)
            step(viewer, direction);
        else
            jump(viewer, direction * SHORT_JUMP_SECONDS);
        break;
    case ACTION_PREVIOUS:
    case ACTION_NEXT: jump(viewer, direction * LONG_JUMP_SECONDS); break;
    case ACTION_UP:
    case ACTION_DOWN: session_scale_time(session, direction); break;
    case ACTION_POINT:
    case ACTION_CLICK: follow_pointer(viewer, session->app, action); break;
    case ACTION_EXTRA: take_over(viewer); break;
    case ACTION_BACK:
        ui_back(&session->app->ui);
        leave_session(session);
        break;
    default: debug_overlay_act(session, action); break;
    }
}

static void continue_seek(Viewer *viewer, Session *session) {
    viewer->seeking = !watching_seek(session, viewer->seek_thread, viewer->goal);
    viewer->answer.tick = 0;
    viewer->choice_shown = 0;
}

/* Advances playback. Each choice is shown for CHOICE_SECONDS, however long the player took. */
static void play(Viewer *viewer, Session *session, int64_t nanoseconds) {
    if (session->over || !session_status(session).waiting) {
        session_advance(session, nanoseconds);
        return;
    }
    viewer->choice_shown += (float)nanoseconds / 1e9f * (float)session->time_scale / 100;
    if (viewer->answer.tick && viewer->choice_shown >= CHOICE_SECONDS)
        seek(viewer, moment_of_tick(viewer->answer.tick));
}

static void update(Scene *scene, int64_t nanoseconds) {
    Viewer *viewer = (Viewer *)scene;
    Session *session = scene->context;
    App *app = session->app;
    debug_overlay_measure(&viewer->overlay, session, nanoseconds);
    /* A screenshot updates with no elapsed time, and must not depend on the thread's progress. */
    if (nanoseconds > 0) seek_thread_start(viewer->seek_thread);
    const SeekIndex *index = seek_thread_lock(viewer->seek_thread);
    if (index->done) viewer->length = index->reached.now;
    seek_thread_unlock(viewer->seek_thread);
    viewer->dragging &= app->devices.mouse[SDL_BUTTON_LEFT];
    if (viewer->seeking)
        continue_seek(viewer, session);
    else if (!viewer->paused && !viewer->dragging)
        play(viewer, session, nanoseconds);
    if (session_status(session).waiting && !viewer->answer.tick)
        viewer->answer = watching_next_answer(session);
    const bool wanted =
        viewer->paused || viewer->seeking || session->over || app->idle_seconds < BAR_SECONDS;
    viewer->bar_shown =
        saturate(viewer->bar_shown + (float)nanoseconds / (wanted ? 1.5e8f : -4e8f));
    scene->wants_full_rate = viewer->seeking || !(viewer->paused || session->over);
    audio_play_music(app->ui.audio, session->launch.game_ui->music(session_snapshot(session)));
}

const SceneType VIEWER_SCREEN = {.name = "replay",
                                 .size = sizeof(Viewer),
                                 .shows_hud = true,
                                 .enter = enter,
                                 .act = act,
                                 .update = update,
                                 .render = viewer_render,
                                 .exit = leave};
