/* The `render` command, which saves a replay as a video. */
#include "cli/commands.h"

#include "cli/summary.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "profile/replay_file.h"
#include "screens/parts/run_row.h"
#include "screens/registry.h"
#include "session/missing_mods.h"
#include "video/film.h"

enum { DEFAULT_FPS = 30 };

/* On a terminal one line is redrawn. Anywhere else each tenth of the frames gets a line. */
typedef struct ProgressLine {
    FILE *out;
    bool on_terminal;
    int percent;     /* What was last printed, or -1. */
    bool is_seeking; /* Whether that was a share of the seeking. */
} ProgressLine;

static bool show_progress(void *context, FilmProgress progress) {
    ProgressLine *line = context;
    const int step = line->on_terminal     ? 1
                     : progress.is_seeking ? 100
                                           : 10,
              percent = floor_i(100 * progress.share) / step * step;
    if (percent != line->percent || progress.is_seeking != line->is_seeking) {
        fprintf(line->out, line->on_terminal ? "\r%-9s %3d%%" : "tidestorm: %s %d%%\n",
                progress.is_seeking ? "seeking" : "rendering", percent);
        fflush(line->out);
        line->percent = percent;
        line->is_seeking = progress.is_seeking;
    }
    return !quit_was_requested();
}

static bool choose_time_range(const Request *request, Film *film, Error *error) {
    const GameTime length = replay_claim(film->replay).length;
    film->from = time_from_seconds(request->from);
    film->to = request->to_given ? time_from_seconds(request->to) : length;
    if (film->from >= length)
        return fail(error, "the replay ends at %g seconds, so there is nothing from %g on",
                    time_to_seconds(length), request->from);
    if (film->to > length)
        print_status(request, "warning: the replay ends at %g seconds, and so will the clip",
                     time_to_seconds(length));
    if (!film->replay->result.data)
        print_status(request, "warning: the replay is cut short, so the clip may end early");
    if (film->to < length && request->linger > 0)
        warn_ignored(request, "linger", "--to ends the clip before the replay's end");
    if (film->to >= length) film->to = length + time_from_seconds(request->linger);
    return true;
}

static void print_summary(const Request *request, const Film *film, int64_t frames) {
    Summary summary = {.json = request->json};
    summary_text(&summary, "file", film->path);
    summary_real(&summary, "seconds", (double)frames / film->format.fps, 3);
    summary_int(&summary, "frames", frames);
    summary_int(&summary, "width", film->format.width);
    summary_int(&summary, "height", film->format.height);
    summary_print(&summary, request->console.out);
}

static bool render(const Request *request, const Replay *replay, const Content *content,
                   const Phrasebook *phrasebook, Error *error) {
    ProgressLine line = {request->console.err, stream_is_terminal(request->console.err),
                         .percent = -1};
    Film film = {.game_ui = game_ui_of(replay->game),
                 .replay = replay,
                 .assets = &content->assets,
                 .path = request->out,
                 .format = {request->width ? request->width : PAGE_WIDTH,
                            request->height ? request->height : PAGE_HEIGHT,
                            request->fps ? request->fps : DEFAULT_FPS},
                 .shows_hud = !request->no_hud,
                 .caption = run_row_caption,
                 .display = DEFAULT_DISPLAY_OPTIONS,
                 .translator = translator_of(phrasebook),
                 .parallel = request->parallel,
                 .report = show_progress,
                 .context = &line};
    film.display.reduced_flashing = request->reduced_flashing;
    if (!choose_time_range(request, &film, error)) return false;
    const Ui in_english = {.canvas = &(Canvas){0}};
    const ShortString missing = describe_missing_mods(&in_english, content, replay->tables);
    if (*missing.text) print_status(request, "warning: %s", missing.text);
    terminal_catch_interrupts(true);
    const int64_t frames = film_render(&film, error);
    terminal_catch_interrupts(false);
    if (line.on_terminal) fprintf(line.out, "\r%14s\r", "");
    if (frames > 0) print_summary(request, &film, frames);
    return frames > 0;
}

static const char *usage_problem(const Request *request) {
    if (!request->out) return "render needs --out, with the name of the MP4 file to write";
    if (request->to_given && request->to <= request->from) return "--to must be later than --from";
    if (request->width % 2 || request->height % 2)
        return "a clip's width and height must be even, as most players of MP4 require";
    return NULL;
}

ExitStatus command_render(const Request *request) {
    if (usage_problem(request))
        return complain(request, EXIT_WRONG_USAGE, "%s", usage_problem(request));
    Error error = {{0}};
    Replay *replay = load_replay(request->operands[0], &error);
    if (!replay)
        return complain(request, EXIT_BAD_INPUT, "%s: %s", request->operands[0], error.message);
    const bool may_write =
        outputs_are_writable(request) &&
        (!file_exists(request->out) || !is_replay_file(request->out) ||
         fail(&error, "%s is a replay, and will not be overwritten; name another file",
              request->out));
    Content *content = may_write ? load_content(request, request->mods, request->mod_count) : NULL;
    Phrasebook phrasebook = {0};
    bool ok = content && has_language(content, request->language, &error);
    if (ok)
        phrasebook_open(&phrasebook, &content->assets,
                        request->language ? request->language : "en");
    ok = ok && render(request, replay, content, &phrasebook, &error);
    if (!ok && *error.message) complain(request, EXIT_BAD_INPUT, "%s", error.message);
    phrasebook_release(&phrasebook);
    content_destroy(content);
    replay_destroy(replay);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}
