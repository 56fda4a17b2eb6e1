#include "screens/parts/mod_details.h"

#include "screens/parts/problem_list.h"
#include "ui/widgets.h"

enum { MESSAGES_PER_PAGE = 4, PINK = 0xFF6FA5, OFF = 0x7785A0, DIM = 0x8E9CB6 };

typedef struct Badge {
    const char *text;
    uint32_t colour;
} Badge;

static Badge badge_of(const LoadedMod *mod) {
    switch (mod->state) {
    case MOD_WAITING:
    case MOD_LOADED: break;
    case MOD_DISABLED: return (Badge){"OFF", OFF};
    case MOD_SUPERSEDED: return (Badge){"OLDER", OFF};
    case MOD_BROKEN: return (Badge){"ERRORS", PINK};
    case MOD_UNMET: return (Badge){"NEEDS MORE", PINK};
    case MOD_IN_CONFLICT: return (Badge){"CONFLICT", PINK};
    }
    return *mod->report ? (Badge){"WARNINGS", GOLD} : (Badge){"ON", LIME};
}

void mod_draw_row(const Ui *ui, Box box, const LoadedMod *mod, bool is_pending, bool focused) {
    const Vec2 badge_at = {box.x + box.width - 72, box_centre(box).y};
    const Badge badge = badge_of(mod);
    const float room = box.width - 160;
    widget_button(ui, box_grown(box, -4), "", focused, MINT);
    draw_text(
        ui->canvas, vec2(box.x + 22, box.y + 26),
        mod_label(&(ModName){.name = mod->manifest.name, .version = mod->manifest.version}).text,
        (TextStyle){.size = 18,
                    .colour = rgb(mod->state == MOD_LOADED ? WHITE : MIST),
                    .room = room,
                    .verbatim = true});
    draw_text(ui->canvas, vec2(box.x + 22, box.y + 47),
              mod->request.installed ? path_file_name(mod->request.path).text
                                     : "From the command line",
              (TextStyle){.size = 13, .colour = rgb(DIM), .face = FACE_MEDIUM, .room = room});
    if (is_pending) {
        widget_spinner(ui, badge_at, 11, MINT);
        return;
    }
    draw_pill(ui->canvas, box_around(badge_at, 104, 26), 13, rgb(badge.colour));
    draw_text(ui->canvas, badge_at, badge.text,
              (TextStyle){.size = 13,
                          .colour = rgb(INK),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .tracking = 1,
                          .room = 90});
}

static ShortString describe_relation(const Ui *ui, const Relation *relation) {
    return relation->kind == RELATION_REQUIRES ? say(ui, "Needs {name}", relation->text)
           : relation->kind == RELATION_AFTER  ? say(ui, "Loads after {name}", relation->text)
                                               : say(ui, "Conflicts with {name}", relation->text);
}

/* A relation is green if it holds, pink if it is broken, and grey if it has no effect just now. */
static uint32_t colour_of_relation(const Relation *relation, ModList all) {
    const LoadedMod *target = relation_target(all, relation);
    const bool is_there = target && relation_admits(relation, target) &&
                          (target->state == MOD_LOADED || (target->state == MOD_IN_CONFLICT &&
                                                           relation->kind == RELATION_CONFLICTS));
    if (is_there) return relation->kind == RELATION_CONFLICTS ? PINK : LIME;
    return relation->kind == RELATION_REQUIRES ? PINK : MIST;
}

/* A row of labels that wraps once. */
typedef struct Chips {
    Box box;
    Vec2 next;
    int left_out;
} Chips;

enum { CHIP_HEIGHT = 24, CHIP_GAP = 6, ROOM_FOR_COUNT = 44 };

static void add_chip(const Ui *ui, Chips *chips, const char *text, uint32_t colour) {
    const TextStyle style = {.size = 13, .colour = rgb(colour), .room = chips->box.width / 2};
    const float width = min_f(text_width(ui->canvas, text, style), style.room) + 20,
                right = chips->box.x + chips->box.width - ROOM_FOR_COUNT;
    if (chips->next.x + width > right && chips->next.y == chips->box.y)
        chips->next = vec2(chips->box.x, chips->box.y + CHIP_HEIGHT + CHIP_GAP);
    if (chips->left_out || chips->next.x + width > right) {
        chips->left_out++;
        return;
    }
    const Box chip = {chips->next.x, chips->next.y, width, CHIP_HEIGHT};
    draw_pill(ui->canvas, chip, CHIP_HEIGHT / 2.0f, rgba(colour, 0.14f));
    draw_text(ui->canvas, vec2(chip.x + 10, box_centre(chip).y), text, style);
    chips->next.x += width + CHIP_GAP;
}

static void draw_relations(const Ui *ui, Box box, const Manifest *about, ModList all) {
    Chips chips = {.box = box, .next = {box.x, box.y}};
    if (*about->game_version)
        add_chip(ui, &chips, say(ui, "For Tidestorm {version}", about->game_version).text, MIST);
    for (int i = 0; i < about->relation_count; i++)
        add_chip(ui, &chips, describe_relation(ui, &about->relations[i]).text,
                 colour_of_relation(&about->relations[i], all));
    if (chips.left_out)
        draw_text(ui->canvas, vec2(chips.next.x + 4, chips.next.y + CHIP_HEIGHT / 2.0f),
                  short_string("+%d", chips.left_out).text,
                  (TextStyle){.size = 13, .colour = rgb(MIST)});
}

static ShortString facts_of(const Ui *ui, const Manifest *about) {
    ShortString line = {{0}};
    line_append(&line, about->id);
    line_append(&line, about->version);
    if (*about->author) line_append(&line, say(ui, "by {author}", about->author).text);
    line_append(&line, about->license);
    return line;
}

static void draw_messages(const Ui *ui, Box box, const LoadedMod *mod, int page) {
    const int problems = problem_list_count(mod->report),
              messages = problems + problem_list_count(mod->notes),
              pages = max_i((messages + MESSAGES_PER_PAGE - 1) / MESSAGES_PER_PAGE, 1),
              first = page % pages * MESSAGES_PER_PAGE;
    widget_caption(ui, vec2(box.x, box.y),
                   problems ? say(ui, "PROBLEMS: {count}", NUMBER_TEXT(problems)).text
                   : mod->state == MOD_DISABLED ? "SWITCHED OFF"
                                                : "NO PROBLEMS",
                   mod_is_refused(mod) ? PINK
                   : problems          ? GOLD
                                       : MINT);
    if (pages > 1)
        widget_prompt(
            ui, vec2(box.x + box.width - 170, box.y), ACTION_PANEL,
            say(ui, "Page {count} of {most}", NUMBER_TEXT(page % pages + 1), NUMBER_TEXT(pages))
                .text);
    /* The notes follow the problems, as if they were one list. */
    const Box list = {box.x, box.y + 20, box.width, box.height - 20};
    problem_list_draw(ui, list, mod->report, mod->request.path, first, MESSAGES_PER_PAGE);
    problem_list_draw(ui, list, mod->notes, mod->request.path, first - problems, MESSAGES_PER_PAGE);
}

void mod_draw_details(const Ui *ui, Box box, const LoadedMod *mod, ModList all, int page) {
    const Manifest *about = &mod->manifest;
    const float x = box.x + 28, room = box.width - 56;
    const TextStyle prose = {.size = 15, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = room};
    widget_sheet(ui, box);
    draw_text(ui->canvas, vec2(x, box.y + 38), about->name,
              (TextStyle){.size = 26, .colour = rgb(WHITE), .face = FACE_BLACK, .room = room});
    TextStyle fact = prose;
    fact.verbatim = true;
    draw_text(ui->canvas, vec2(x, box.y + 66), facts_of(ui, about).text, fact);
    fact.size = 13;
    fact.colour = rgb(DIM);
    draw_text(ui->canvas, vec2(x, box.y + 86), about->url, fact);
    draw_paragraph(ui->canvas, vec2(x, box.y + 128), about->description, prose, 3);
    draw_relations(ui, (Box){x, box.y + 164, room, 0}, about, all);
    draw_messages(ui, (Box){x, box.y + 240, room, 236}, mod, page);
}
