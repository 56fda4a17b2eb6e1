#include "video/film.h"

#include "content/sound.h"
#include "driver/drive.h"
#include "ui/widgets.h"

/* The view is shown this much of the run before the clip, so that effects are under way. */
static const GameTime LEAD_IN = 2 * (GameTime)SECOND;

/* Everything that one clip is made with. */
typedef struct Studio {
    const Film *film;
    Drive *drive;
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Ui ui;
    void *view;
    Encoder *encoder;
    ShortString caption;
    FilmProgress progress;
    bool is_cancelled;
    int64_t drawn, mixed; /* The pictures and the frames of sound so far. */
} Studio;

static int64_t frame_count(const Film *film) {
    const int64_t count = ((film->to - film->from) * film->format.fps + SECOND / 2) / SECOND;
    return count > 0 ? count : 1;
}

static Clock clock_of(const Studio *studio) {
    return run_status(studio->drive->run).clock;
}

static const void *snapshot_of(const Studio *studio) {
    return run_snapshot(studio->drive->run);
}

/* Runs the next tick, if that would not end after `time`. */
static bool tick_until(Studio *studio, GameTime time) {
    const RunStatus status = run_status(studio->drive->run);
    if (!status.waiting && status.clock.now + SECOND / status.clock.hz > time) return false;
    studio->drive->run->events.count = 0;
    return drive_tick(studio->drive);
}

static void feed_view(const Studio *studio, bool audible) {
    const Events *events = &studio->drive->run->events;
    studio->film->game_ui->view->feed(studio->view, events->queue, events->count, audible);
}

static bool should_continue(void *context) {
    Studio *studio = context;
    studio->is_cancelled =
        studio->is_cancelled || !studio->film->report(studio->film->context, studio->progress);
    return !studio->is_cancelled;
}

/* Reports progress. Fails if the replay does not verify, or if the clip has been cancelled. */
static bool report(Studio *studio, FilmProgress progress, Error *error) {
    studio->progress = progress;
    const Playback *playback = &studio->drive->playback;
    if (*playback->fault.message && !playback->cut)
        return fail(error, "%s", playback->fault.message);
    return should_continue(studio);
}

static bool seek_to_start(Studio *studio, Error *error) {
    const Film *film = studio->film;
    while (tick_until(studio, film->from - LEAD_IN))
        if (!report(studio,
                    (FilmProgress){true, (float)clock_of(studio).now / (float)(film->from + 1)},
                    error))
            return false;
    studio->view = film->game_ui->view->create(&studio->ui, snapshot_of(studio));
    for (GameTime before = clock_of(studio).now; tick_until(studio, film->from);) {
        const Clock clock = clock_of(studio);
        feed_view(studio, false);
        film->game_ui->view->advance(studio->view, snapshot_of(studio),
                                     clock_since(&clock, before));
        before = clock.now;
    }
    return true;
}

/* Mixes the sound up to that many frames from the clip's start. */
static void mix_until(Studio *studio, int64_t frame) {
    enum { BLOCK_FRAMES = 4096 };
    int16_t samples[BLOCK_FRAMES * SOUND_CHANNELS];
    while (studio->mixed < frame) {
        const int count =
            frame - studio->mixed < BLOCK_FRAMES ? (int)(frame - studio->mixed) : BLOCK_FRAMES;
        audio_render(studio->ui.audio, samples, count);
        encoder_put_sound(studio->encoder, samples, count);
        studio->mixed += count;
    }
}

/* Each tick's sounds start at the very sample of that tick. */
static void play_until(Studio *studio, GameTime time) {
    const Film *film = studio->film;
    audio_play_music(studio->ui.audio, film->game_ui->music(snapshot_of(studio)));
    while (tick_until(studio, time)) {
        mix_until(studio, (clock_of(studio).now - film->from) * SOUND_RATE / SECOND);
        feed_view(studio, true);
    }
    mix_until(studio, (time - film->from) * SOUND_RATE / SECOND);
}

static void draw_hud(const Studio *studio) {
    static const char *const NOBODY_NAMED[MAX_PLAYERS] = {"", "", "", ""};
    static const ShortString NO_KEYS[MAX_PLAYERS];
    Canvas *canvas = studio->ui.canvas;
    canvas->transform = canvas_hud_transform(canvas);
    studio->film->game_ui->view->draw_hud(studio->view, snapshot_of(studio),
                                          (HudNotes){NO_BEST_SCORE, NOBODY_NAMED, NO_KEYS, false});
    const Box window = canvas_visible(canvas);
    canvas_flush(canvas);
    draw_text(
        canvas, vec2(window.x + window.width - 16, window.y + window.height - 11),
        studio->caption.text,
        (TextStyle){
            .size = 13, .colour = rgb(PAPER), .align = ALIGN_RIGHT, .outline = 2, .room = 900});
}

static void draw_frame(Studio *studio, GameTime time) {
    const ViewType *view = studio->film->game_ui->view;
    const Clock clock = clock_of(studio);
    view->advance(studio->view, snapshot_of(studio), 1 / (float)studio->film->format.fps);
    studio->ui.time = studio->ui.canvas->time = (float)time_to_seconds(time);
    canvas_begin(studio->ui.canvas);
    view->draw_world(studio->view, snapshot_of(studio),
                     saturate((float)time_to_seconds(time - clock.now) * (float)clock.hz));
    if (studio->film->shows_hud) draw_hud(studio);
    canvas_flush(studio->ui.canvas);
    SDL_RenderFlush(studio->renderer);
}

/* If ffmpeg stops, so does this, and encoder_finish says why. */
static bool render_frames(Studio *studio, Error *error) {
    const Film *film = studio->film;
    const int64_t count = frame_count(film);
    int64_t frame = 0;
    for (bool is_encoded = true; frame < count && is_encoded; frame++) {
        const GameTime time =
            film->from + (frame * SECOND + film->format.fps - 1) / film->format.fps;
        play_until(studio, time);
        if (!report(studio, (FilmProgress){false, (float)frame / (float)count}, error))
            return false;
        /* A replay that was cut short may end a little before its estimated length. */
        if (studio->drive->playback.cut && frame > 0) break;
        draw_frame(studio, time);
        is_encoded = encoder_put_picture(studio->encoder, studio->picture->pixels);
    }
    studio->drawn = frame;
    mix_until(studio, frame * SOUND_RATE / film->format.fps);
    return true;
}

static bool open_studio(Studio *studio, Error *error) {
    const Film *film = studio->film;
    studio->drive = drive_create_playback(film->replay, error);
    if (!studio->drive) return false;
    studio->picture = SDL_CreateRGBSurfaceWithFormat(0, film->format.width, film->format.height, 32,
                                                     SDL_PIXELFORMAT_RGB888);
    studio->renderer = studio->picture ? SDL_CreateSoftwareRenderer(studio->picture) : NULL;
    if (!studio->renderer) return fail(error, "cannot draw the clip: %s", SDL_GetError());
    Canvas *canvas = studio->ui.canvas = canvas_create(studio->renderer, film->assets, error);
    if (!canvas) return false;
    canvas_set_display(canvas, film->display);
    canvas->translator = film->translator;
    canvas->parallel = studio->drive->run->parallel = film->parallel;
    studio->caption = film->caption(&studio->ui, film->replay);
    studio->ui.audio = audio_create_offline(film->assets);
    studio->encoder =
        encoder_open(film->path, film->format, (CancelCheck){should_continue, studio}, error);
    return studio->encoder != NULL;
}

static void close_studio(Studio *studio) {
    if (studio->view) studio->film->game_ui->view->destroy(studio->view);
    audio_destroy(studio->ui.audio);
    canvas_destroy(studio->ui.canvas);
    if (studio->renderer) SDL_DestroyRenderer(studio->renderer);
    SDL_FreeSurface(studio->picture);
    drive_destroy(studio->drive);
}

int64_t film_render(const Film *film, Error *error) {
    Studio studio = {.film = film};
    bool ok = open_studio(&studio, error) && seek_to_start(&studio, error) &&
              render_frames(&studio, error);
    if (ok)
        ok = encoder_finish(studio.encoder, error);
    else if (studio.encoder)
        encoder_cancel(studio.encoder);
    if (!ok && studio.is_cancelled) fail(error, "the clip was cancelled");
    close_studio(&studio);
    return ok ? studio.drawn : 0;
}
