#include "screens/tide/parts/hint_texts.h"

#include "platform/key_names.h"
#include "tide/snapshot.h"

static ShortString when(bool applies, const char *text) {
    return short_string("%s", applies ? text : "");
}

ShortString tide_hint(const Ui *ui, const void *snapshot, int nth) {
    const TideSnapshot *seen = snapshot;
    switch (nth) {
    case 0:
        return say(ui, "Walk with {keys}. Your weapons fire by themselves.",
                   key_name_of_control(ui->devices, CONTROL_MOVE).text);
    case 1: return when(seen->status.kills, "The slain leave gems. Gather them to grow stronger.");
    case 2: return when(seen->level > 2, "Keep moving: a crowd slows you down.");
    case 3: return when(seen->telegraphs.count, "Step out of a shape with arrows before it fills.");
    default: return (ShortString){{0}};
    }
}

static bool is_hemmed_in(const TideSnapshot *seen) {
    enum { CROWD = 12, RANGE = 150 };
    int near = 0;
    for (int i = 0; i < seen->foes.count && near < CROWD; i++)
        near +=
            vec2_distance_squared(seen->foes.rows[i].pose.now, seen->centre.now) < RANGE * RANGE;
    return near == CROWD;
}

static bool is_ability_ready(const TideSnapshot *seen) {
    return seen->mechanics.players[0].has_ability && seen->mechanics.players[0].ability_wait == 0;
}

static bool is_sheltered(const TideSnapshot *seen) {
    for (int i = 0; i < seen->lees.count; i++)
        if (lee_contains(&seen->lees.rows[i], seen->centre.now)) return true;
    return false;
}

ShortString tide_cue(const Ui *ui, const void *snapshot, int nth) {
    const TideSnapshot *seen = snapshot;
    switch (nth) {
    case 0:
        return when(seen->surge && seen->surge->seconds_until > 0 && seen->lees.count,
                    "A surge is coming. Get into a green lee, behind something solid.");
    case 1:
        return when(seen->surge && is_sheltered(seen),
                    "Stay close to the wall, and the surge will part round you.");
    case 2:
        return !seen->surge && is_ability_ready(seen) && is_hemmed_in(seen)
                   ? say(ui, "Press {key} to use your ability when the tide closes in.",
                         key_name_of_control(ui->devices, CONTROL_ABILITY).text)
                   : (ShortString){{0}};
    default: return (ShortString){{0}};
    }
}
