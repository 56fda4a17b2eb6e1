/* Draws a draft or a chest in the replay viewer: what was offered, and what the player did. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/card.h"
#include "screens/tide/parts/shown_hand.h"
#include "ui/widgets.h"

static const char *answer_caption(Command answer) {
    switch (answer.kind) {
    case COMMAND_PICK:
    case COMMAND_PICK_ALWAYS: return "TAKEN";
    case COMMAND_REROLL: return "REROLLED";
    case COMMAND_SKIP: return "SKIPPED";
    case COMMAND_BANISH: return "BANISHED";
    default: return "";
    }
}

void tide_draw_choice(const Ui *ui, const void *snapshot, Command answer) {
    const TideSnapshot *seen = snapshot;
    const Draft *draft = &seen->draft;
    const bool targets_one_card =
        !draft->is_chest && answer.kind != COMMAND_REROLL && answer.kind != COMMAND_SKIP;
    const float pitch = min_f(240, 1230 / (float)draft->count), y = 330;
    Hand hand = shown_hand(seen, seen->drafting);
    Vec2 tag = {PAGE_WIDTH / 2.0f, y - 152};
    widget_dim(ui, 0.55f);
    for (int i = 0; i < draft->count; i++) {
        const Vec2 at = {PAGE_WIDTH / 2.0f + pitch * ((float)i - (float)(draft->count - 1) / 2), y};
        const bool chosen = targets_one_card && answer.kind && i == answer.argument;
        card_draw_prize(ui, seen, &hand, draft->offers[i], box_around(at, pitch - 16, 244), chosen);
        if (chosen) tag.x = at.x;
        if (draft->is_chest) hand = shown_hand_with(seen, &hand, draft->offers[i]);
    }
    widget_name(ui, tag, answer_caption(answer), 26, 300);
}
