#include "screens/viewer.h"
#include "platform/browser.h"
#include "screens/parts/run_row.h"

static const float CHOICE_SECONDS = 1.4f;
enum { SHORT_JUMP_SECONDS = 5, LONG_JUMP_SECONDS = 60 };

static void enter(Scene *scene) {
    Viewer *viewer = (Viewer *)scene;
    const Replay *replay = ((Session *)scene->context)->launch.replay;
    viewer->seek_thread = seek_thread_create(replay);
    viewer->length = replay_claim(replay).length;
    viewer->caption = run_row_caption(&((Session *)scene->context)->app->ui, replay);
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
    const bool has_bar = viewer->interface == SHOW_ALL;
    if (action == ACTION_CLICK) {
        viewer->dragging = has_bar && box_holds(box_grown(track, 14), app->ui.pointer);
        viewer->paused ^= !has_bar || app->ui.pointer.y < track.y - 36;
    }
    if (viewer->dragging)
        seek_time(viewer, truncate_i64((double)viewer->length *
                                       saturate((app->ui.pointer.x - track.x) / track.width)));
}

/* A mark that would cross the other one replaces it. */
static void set_mark(Viewer *viewer, bool is_start) {
    const GameTime now = clock_of(viewer).now;
    const bool leaves_no_loop = is_start ? now >= viewer->length : now == 0;
    ui_sound(&((Session *)viewer->scene.context)->app->ui,
             leaves_no_loop ? "ui-denied" : "ui-move");
    if (leaves_no_loop) return;
    if (is_start) {
        viewer->start_mark = now;
        viewer->has_start_mark = true;
        viewer->has_end_mark &= viewer->end_mark > now;
    } else {
        viewer->end_mark = now;
        viewer->has_end_mark = true;
        viewer->has_start_mark &= viewer->start_mark < now;
        if (!viewer->paused) seek_time(viewer, viewer_loop_start(viewer));
    }
}

static void show_interface(Viewer *viewer, ViewerInterface interface) {
    viewer->interface = interface;
    viewer->hidden_seconds = 0;
}

void viewer_act(Scene *scene, Action action) {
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
    case ACTION_PANEL: scenes_push(&session->app->scenes, &VIEWER_TOOLS_SCREEN, session); break;
    case ACTION_MARK_START:
    case ACTION_MARK_END: set_mark(viewer, action == ACTION_MARK_START); break;
    case ACTION_CLEAR_MARKS: viewer->has_start_mark = viewer->has_end_mark = false; break;
    case ACTION_HIDE: show_interface(viewer, (viewer->interface + 1) % (SHOW_NOTHING + 1)); break;
    case ACTION_HIT_CIRCLES: session->monitor.shows_hitboxes ^= true; break;
    case ACTION_CLIP:
        if (!IN_BROWSER) scenes_push(&session->app->scenes, &CLIP_SCREEN, session);
        break;
    case ACTION_RACE: choose_rival(session->app, replay_of_session(session)); break;
    case ACTION_BACK:
        ui_back(&session->app->ui);
        if (viewer->interface == SHOW_ALL) leave_session(session);
        show_interface(viewer, SHOW_ALL);
        break;
    default: debug_overlay_act(session, action); break;
    }
}

static void continue_seek(Viewer *viewer, Session *session) {
    viewer->seeking = !watching_seek(session, viewer->seek_thread, viewer->goal);
    viewer->answer.tick = 0;
    viewer->choice_shown = 0;
}

/* Only playing past the end mark loops, so the rest of the replay can still be sought and watched.
 */
static void loop_if_due(Viewer *viewer, const Session *session, GameTime before) {
    const GameTime end = viewer_loop_end(viewer);
    if ((viewer->has_start_mark || viewer->has_end_mark) && !watching_has_failed(session) &&
        before <= end && clock_of(viewer).now >= end)
        seek_time(viewer, viewer_loop_start(viewer));
}

/* Advances playback. Each choice is shown for CHOICE_SECONDS, however long the player took. */
static void play(Viewer *viewer, Session *session, int64_t nanoseconds) {
    if (session->over || !session_status(session).waiting) {
        const GameTime before = clock_of(viewer).now;
        session_advance(session, nanoseconds);
        loop_if_due(viewer, session, before);
        return;
    }
    if (session_holds_choice(session)) {
        session_after_ticks(session, nanoseconds, 100);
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
    if (nanoseconds > 0) seek_thread_update(viewer->seek_thread);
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
    viewer->hidden_seconds += (float)nanoseconds / 1e9f;
    scene->wants_full_rate = viewer->seeking || !(viewer->paused || session->over);
    audio_play_music(app->ui.audio, session->launch.game_ui->music(session_snapshot(session)));
}

const SceneType VIEWER_SCREEN = {.name = "replay",
                                 .size = sizeof(Viewer),
                                 .shows_hud = true,
                                 .enter = enter,
                                 .act = viewer_act,
                                 .update = update,
                                 .render = viewer_render,
                                 .exit = leave};
