#include "screens/tide/parts/card.h"

#include "screens/parts/trigger_text.h"
#include "screens/tide/parts/offer_changes.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/recipes.h"
#include "screens/tide/parts/shown_hand.h"
#include "screens/tide/parts/tags.h"
#include "ui/widgets.h"

enum { MAX_PIPS = 10 };

typedef struct Card {
    const char *kind, *name, *icon;
    uint32_t colour;
    FilledText description;
    Tags tags;
    int level, top_level; /* The current and maximum levels. Both are 0 if it has no levels. */
    Triggers triggers;
    Changes changes;
} Card;

/* A description quotes its formulas at the level that taking the card gives. */
static Card weapon_card(const Ui *ui, const TideSnapshot *seen, const char *kind, int row,
                        int level) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[row];
    const Preview preview = preview_of(&seen->mechanics, seen->drafting, level + 1);
    return (Card){kind,
                  NAME_OF(weapon),
                  weapon->icon,
                  weapon->colour,
                  TIDE_DESCRIPTION(ui, seen->tables, weapon, &preview.scope),
                  weapon->tags,
                  .level = level,
                  .triggers = weapon->triggers};
}

static Card charm_card(const Ui *ui, const TideSnapshot *seen, Offer item, int level) {
    static const struct {
        const char *caption;
        uint32_t colour;
    } KINDS[ITEM_KINDS] = {[OFFER_CHARM] = {"CHARM", MINT},
                           [OFFER_RELIC] = {"RELIC", RELIC_COLOUR},
                           [OFFER_PERK] = {"PERK", 0x7FE6FF}};
    const CharmRow *charm = item_charm_row(seen->tables, item);
    const Preview preview = preview_of(&seen->mechanics, seen->drafting, level + 1);
    return (Card){KINDS[item.kind].caption,
                  NAME_OF(charm),
                  charm->icon,
                  KINDS[item.kind].colour,
                  TIDE_DESCRIPTION(ui, seen->tables, charm, &preview.scope),
                  charm->tags,
                  level,
                  .top_level =
                      item.kind == OFFER_RELIC && charm->max_level == 1 ? 0 : charm->max_level,
                  .triggers = charm->triggers};
}

static Card spoils_card(const TideTables *tables, const HeroSnapshot *hero, OfferKind kind) {
    if (kind == OFFER_HEALING)
        return (Card){
            "SPOILS",
            "A Warm Meal",
            "pickup-food",
            LIME,
            {"Rest a moment, and mend."},
            .changes = {
                {{{"Health"}, .after = short_string("+%.0f", (double)tables->rules.spoils_health)}},
                .count = 1}};
    const double coins = coins_with_greed(&hero->stats, tables->rules.spoils_coins);
    return (Card){"SPOILS",
                  "Drowned Gold",
                  "coin",
                  GOLD,
                  {"They have no more use for it."},
                  .changes = {{{{"Coins"}, .after = short_string("+%.0f", coins)}}, .count = 1}};
}

static Card describe(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer) {
    const TideTables *tables = seen->tables;
    Card card;
    if (offer.kind == OFFER_WEAPON) {
        card = weapon_card(ui, seen, "WEAPON", offer.row, slots_level(&hand->weapons, offer.row));
        card.top_level = weapon_top_level(&tables->weapons.rows[offer.row]);
    } else if (offer.kind == OFFER_EVOLUTION) {
        card = weapon_card(ui, seen, "EVOLUTION", tables->evolutions.rows[offer.row].into, 0);
    } else if (offer_is_item(offer)) {
        card = charm_card(ui, seen, offer, hand_level(hand, offer));
    } else {
        return spoils_card(tables, &seen->heroes[seen->drafting], offer.kind);
    }
    const Glossary glossary = readout_glossary(ui, tables);
    if (!*card.description.text) card.description = triggers_summary(&glossary, card.triggers);
    changes_add_offer(ui, seen, hand, offer, &card.changes);
    return card;
}

static void draw_emblem(const Ui *ui, const Card *card, Vec2 centre, bool focused) {
    enum { RAYS = 16 };
    Canvas *canvas = ui->canvas;
    draw_mask(canvas, LAYER_PAINT, MASK_GLOW, centre, 134, 0.76f,
              rgba(card->colour, focused ? 0.6f : 0.4f));
    for (int i = 0; i < RAYS; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / RAYS + (focused ? ui->time * 0.25f : 0));
        const Vec2 tip = {out.x * (i % 2 ? 125 : 98), out.y * (i % 2 ? 86 : 76)};
        draw_streak(canvas, LAYER_PAINT, vec2_add(centre, tip), vec2_along(centre, out, 56), 5,
                    rgba(card->colour, 0.55f));
    }
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, centre, 63, 1, rgb(INK));
    draw_glow(canvas, LAYER_PAINT, centre, 92, rgba(card->colour, 0.9f));
    draw_mask(canvas, LAYER_PAINT, MASK_RIM, centre, 63, 1, rgba(card->colour, 0.3f));
    draw_ring(canvas, LAYER_PAINT, centre, 63, 2.4f, rgb(card->colour));
    draw_icon(canvas, ui_sprite(ui, card->icon),
              vec2(centre.x, centre.y + (focused ? 2 * sine(ui->time * 3) : 0)), 98);
}

static void draw_badge(Canvas *canvas, Vec2 centre, const char *text, uint32_t colour) {
    const TextStyle style = {.size = 14,
                             .colour = rgb(INK),
                             .face = FACE_BLACK,
                             .align = ALIGN_CENTRE,
                             .tracking = 1.5f,
                             .room = 170};
    draw_panel(canvas, box_around(centre, text_width(canvas, text, style) + 30, 22),
               (Panel){.corner = 7, .cut = true, .top = rgb(colour), .bottom = rgb(colour)});
    draw_text(canvas, centre, text, style);
}

static void draw_levels(const Ui *ui, const Card *card, Vec2 centre) {
    Canvas *canvas = ui->canvas;
    if (card->top_level == 0) return;
    if (card->level == 0 || card->top_level > MAX_PIPS) {
        draw_badge(canvas, centre,
                   card->level ? say(ui, "LEVEL {level}", NUMBER_TEXT(card->level + 1)).text
                               : "NEW",
                   card->colour);
        return;
    }
    for (int i = 0; i < card->top_level; i++) {
        const Vec2 at = {centre.x + 24 * ((float)i - (float)(card->top_level - 1) / 2), centre.y};
        const Colour colour = rgb(i < card->level ? GOLD : i == card->level ? WHITE : 0x3A4562);
        if (i == card->level) draw_glow(canvas, LAYER_LIGHT, at, 22, rgba(0xFFE9A0, 0.8f));
        draw_panel(canvas, box_around(at, 16, 16),
                   (Panel){.corner = 8, .cut = true, .top = colour, .bottom = colour});
    }
}

static void draw_note(const Ui *ui, Box card, RecipeNote note) {
    if (!note.icon) return;
    const float y = card.y + card.height - 36;
    draw_fill(ui->canvas, LAYER_PAINT, (Box){card.x + 16, y - 32, card.width - 32, 1},
              rgb(0x46547A), rgb(0x46547A));
    draw_icon(ui->canvas, ui_sprite(ui, note.icon), vec2(card.x + 39, y), 38);
    draw_text(ui->canvas, vec2(card.x + 66, y - 10), note.title.text,
              (TextStyle){.size = 15, .colour = rgb(GOLD), .room = 194});
    if (note.is_locked)
        draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"), vec2(card.x + 50, y + 10), 22);
    draw_text(ui->canvas, vec2(card.x + 66, y + 11), note.detail.text,
              (TextStyle){.size = 13,
                          .colour = rgb(note.is_locked ? 0xFF9CB0 : MIST),
                          .face = FACE_MEDIUM,
                          .room = 194});
}

/* Names the first pairing that taking the card would set off, on a ribbon above it. */
static void draw_pairing(const Ui *ui, const TideTables *tables, const Hand *hand,
                         const Hand *after, Box card) {
    for (const Held *held = after->pairings.held;
         held < after->pairings.held + after->pairings.count; held++) {
        if (slots_level(&hand->pairings, held->row)) continue;
        const CharmRow *pairing = &tables->pairings.rows[held->row];
        const Box ribbon = box_around(vec2(box_centre(card).x, card.y - 10), card.width - 36, 30);
        widget_tile(ui, ribbon, false, true, GOLD);
        draw_icon(ui->canvas, ui_sprite(ui, pairing->icon),
                  vec2(ribbon.x + 20, box_centre(ribbon).y), 36);
        draw_text(
            ui->canvas, vec2(ribbon.x + 44, box_centre(ribbon).y),
            say(ui, "Sets off {pairing}", NAME_OF(pairing)).text,
            (TextStyle){
                .size = 15, .colour = rgb(GOLD), .face = FACE_BLACK, .room = ribbon.width - 52});
        return;
    }
}

/* The description takes the lines that it needs, so long as it leaves room for a few changes. A
 * short one still takes two, so that the changes of neighbouring cards line up. */
static void draw_body(const Ui *ui, const Card *card, Box box, bool has_note) {
    enum { LINE = 20, GAP = 6, LEAST_CHANGES = 2 };
    const TextStyle style = {.size = 15,
                             .colour = rgb(MIST),
                             .face = FACE_MEDIUM,
                             .align = ALIGN_CENTRE,
                             .room = box.width - 32};
    const float top = box.y + (card->top_level ? 244 : 222),
                bottom = box.y + box.height - (has_note ? 70 : 8),
                spare = bottom - top - GAP - changes_least_height(&card->changes, LEAST_CHANGES);
    const int lines = max_i(floor_i(spare / LINE), 2);
    const float end = max_f(
        top + paragraph_size(ui->canvas, card->description.text, style, lines).y, box.y + 286);
    draw_paragraph(ui->canvas, vec2(box_centre(box).x, (top + end) / 2), card->description.text,
                   style, lines);
    changes_draw(ui, &card->changes,
                 (Box){box.x + 16, end + GAP, box.width - 32, bottom - end - GAP});
}

void card_draw(const Ui *ui, const TideSnapshot *seen, int offer, Box box, bool focused) {
    Canvas *canvas = ui->canvas;
    const Hand hand = shown_hand(seen, seen->drafting);
    const RecipeNote note = recipe_note(ui, seen, seen->drafting, seen->draft.offers[offer]);
    const Card card = describe(ui, seen, &hand, seen->draft.offers[offer]);
    const Hand after = hand_with(seen->tables, hand, seen->draft.offers[offer]);
    const float x = box_centre(box).x;
    widget_card(ui, box, focused, EMBER);
    draw_emblem(ui, &card, vec2(x, box.y + 104), focused);
    tags_draw(ui, (TagLine){seen->tables, card.tags, card.colour, &after}, vec2(x, box.y + 167),
              box.width - 32);
    widget_caption(ui, vec2(box.x + 20, box.y + 26), card.kind, card.colour);
    widget_key(ui, vec2(box.x + box.width - 44, box.y + 27), (Action)(ACTION_FIRST + offer));
    draw_text(canvas, vec2(x, box.y + 196), card.name,
              (TextStyle){.size = 26,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .room = box.width - 28});
    draw_levels(ui, &card, vec2(x, box.y + 227));
    draw_body(ui, &card, box, note.icon != NULL);
    draw_note(ui, box, note);
    draw_pairing(ui, seen->tables, &hand, &after, box);
}

void card_draw_prize(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer, Box box,
                     bool lit) {
    const Card card = describe(ui, seen, hand, offer);
    const float x = box_centre(box).x;
    widget_card(ui, box, lit, GOLD);
    draw_glow(ui->canvas, LAYER_PAINT, vec2(x, box.y + 62), 74, rgba(card.colour, 0.7f));
    draw_icon(ui->canvas, ui_sprite(ui, card.icon), vec2(x, box.y + 60), 88);
    tags_draw(ui, (TagLine){seen->tables, card.tags, card.colour, NULL}, vec2(x, box.y + 101),
              box.width - 16);
    widget_name(ui, vec2(x, box.y + 124), card.name, 18, box.width - 16);
    draw_badge(ui->canvas, vec2(x, box.y + 152),
               card.top_level ? say(ui, "LEVEL {level}", NUMBER_TEXT(card.level + 1)).text
                              : card.kind,
               card.colour);
    changes_draw(ui, &card.changes,
                 (Box){box.x + 8, box.y + 172, box.width - 16, box.height - 178});
}
