#include "views/tide/hero_poses.h"

/* A view may begin in the middle of a run, as when a replay seeks. */
void hero_poses_init(HeroPoses *poses, const TideSnapshot *seen) {
    for (int player = 0; player < seen->players; player++)
        poses->heroes[player] = (HeroClocks){.since_fell = INFINITY,
                                             .since_rose = INFINITY,
                                             .since_ability = INFINITY,
                                             .since_strike = INFINITY,
                                             .first_weapon = NO_ROW,
                                             .ability_wait = INFINITY};
}

void hero_poses_feed(HeroPoses *poses, const Event *event) {
    if (event->player < 0 || event->player >= MAX_PLAYERS) return;
    HeroClocks *clocks = &poses->heroes[event->player];
    if (event->kind == TIDE_FELL) clocks->since_fell = 0;
    if (event->kind == TIDE_REVIVED) clocks->since_rose = 0;
    if (event->kind == TIDE_FIRED && event->row == clocks->first_weapon) clocks->since_strike = 0;
}

void hero_poses_advance(HeroPoses *poses, const TideSnapshot *seen, float seconds) {
    for (int player = 0; player < seen->players; player++) {
        HeroClocks *clocks = &poses->heroes[player];
        const Hand *hand = &seen->heroes[player].hand;
        const float wait = seen->mechanics.players[player].ability_wait;
        clocks->since_fell += seconds;
        clocks->since_rose += seconds;
        clocks->since_strike += seconds;
        clocks->since_ability = wait > clocks->ability_wait ? 0 : clocks->since_ability + seconds;
        clocks->ability_wait = wait;
        clocks->first_weapon = hand->weapons.count > 0 ? hand->weapons.held[0].row : NO_ROW;
    }
}

/* Returns the pose of an action that plays once, or NO_POSE if it is over. */
static int played_once(const FigureArt *art, ClipKind kind, float since) {
    const float seconds = figure_seconds(art, kind);
    return since < seconds ? figure_acting(art, kind, since / seconds) : NO_POSE;
}

int hero_action_pose(const HeroPoses *poses, const Frame *frame, int player) {
    const HeroSnapshot *hero = &frame->seen->heroes[player];
    const HeroClocks *clocks = &poses->heroes[player];
    const FigureArt *art = art_hero(frame->art, hero->hand.hero);
    if (!hero->standing) {
        const int dying = played_once(art, CLIP_DEATH, clocks->since_fell);
        return dying != NO_POSE ? dying : figure_acting(art, CLIP_DEATH, 1);
    }
    const int by_priority[] = {
        frame->seen->mechanics.players[player].is_thrown
            ? figure_looping(art, CLIP_CHARGE, frame->time)
            : NO_POSE,
        played_once(art, figure_has(art, CLIP_ABILITY) ? CLIP_ABILITY : CLIP_STRIKE,
                    clocks->since_ability),
        played_once(art, CLIP_ENTER, min_f(clocks->since_rose, frame->time)),
        played_once(art, CLIP_STRIKE, clocks->since_strike),
        hero_is_moving(hero) ? NO_POSE : figure_looping(art, CLIP_IDLE, frame->time),
    };
    for (int i = 0; i < COUNT_OF(by_priority); i++)
        if (by_priority[i] != NO_POSE) return by_priority[i];
    return NO_POSE;
}
