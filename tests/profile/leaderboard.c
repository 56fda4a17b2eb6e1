#include "support/test.h"

#include "platform/files.h"
#include "profile/leaderboard.h"
#include "profile/profile.h"
#include "sim/rules_version.h"

static void release_profile(void *profile) {
    profile_release(profile);
}

static Archive *open_archive(Profile *profile) {
    Error error;
    assert_true(profile_open(profile, test_path("user"), &error));
    return &profile->archive;
}

static RunInfo *add_run(Archive *archive, int64_t score) {
    RunInfo *info = archive_add(archive, "tide", 1900000000 + archive->count);
    info->kind = short_string("stage=marsh");
    info->players = info->ranked = 1;
    info->score = score;
    archive_save(archive, info);
    if (archive->worker)
        worker_write(archive->worker, archive_replay_path(archive, info->id.text).text,
                     &(Bytes){0});
    return info;
}

static void each_kind_party_size_set_of_tables_and_rules_version_has_its_own_board(void **state) {
    Profile *profile = test_defer(release_profile, ARENA_NEW(test_arena(), Profile));
    Archive *archive = open_archive(profile);
    add_run(archive, 100);
    add_run(archive, 90)->kind = short_string("stage=marsh danger=1");
    add_run(archive, 80)->players = 2;
    add_run(archive, 70)->tables = short_string("00ff");
    add_run(archive, 60)->game = short_string("storm");
    add_run(archive, 50)->rules = RULES_VERSION_FIRST;
    for (int i = 0; i < archive->count; i++)
        assert_int_equal(leaderboard_rank(archive, &archive->runs[i]), 1);
    assert_int_equal(leaderboard_rank(archive, add_run(archive, 100)), 2);
    RunInfo *unranked = add_run(archive, 500);
    unranked->ranked = 0;
    assert_int_equal(leaderboard_rank(archive, unranked), 0);
}

static void pruning_spares_the_recent_the_kept_the_best_and_the_players_own_files(void **state) {
    const char *own = test_file("user/replays/from a friend.replay", "");
    Profile *profile = test_defer(release_profile, ARENA_NEW(test_arena(), Profile));
    Archive *archive = open_archive(profile);
    RunInfo *kept = add_run(archive, 1);
    kept->kept = 1;
    archive_save(archive, kept);
    const Path first_pruned = archive_replay_path(archive, add_run(archive, 2)->id.text);
    for (int i = 0; i < 60; i++) add_run(archive, INT64_MAX - i);
    leaderboard_prune(archive);
    profile_release(profile);

    archive = open_archive(profile);
    assert_int_equal(archive->count, RECENT_RUNS_KEPT + LEADERBOARD_LENGTH + 2);
    assert_true(file_exists(own) && !file_exists(first_pruned.text));
    const RunInfo *best[LEADERBOARD_LENGTH];
    assert_int_equal(leaderboard_list(archive, &archive->runs[0], best), LEADERBOARD_LENGTH);
    for (int i = 0; i < LEADERBOARD_LENGTH; i++) assert_true(best[i]->score == INT64_MAX - i);
}

static void runs_are_pruned_in_the_order_made_whatever_the_clock_said(void **state) {
    enum { YEAR = 365 * 24 * 3600 };
    Profile *profile = test_defer(release_profile, ARENA_NEW(test_arena(), Profile));
    for (int i = 0; i < RECENT_RUNS_KEPT + 2; i++) {
        Archive *archive = open_archive(profile);
        RunInfo *info =
            archive_add(archive, "tide", 1900000000 + i * 60 + (i < RECENT_RUNS_KEPT) * YEAR);
        info->score = i;
        archive_save(archive, info);
        worker_write(archive->worker, archive_replay_path(archive, info->id.text).text,
                     &(Bytes){0});
        leaderboard_prune(archive);
        profile_release(profile);
    }
    const Archive *archive = open_archive(profile);
    assert_int_equal(archive->count, RECENT_RUNS_KEPT);
    for (int i = 0; i < archive->count; i++)
        assert_int_equal(archive->runs[i].score, RECENT_RUNS_KEPT + 1 - i);
}

RUN_TESTS(TEST(each_kind_party_size_set_of_tables_and_rules_version_has_its_own_board),
          TEST(pruning_spares_the_recent_the_kept_the_best_and_the_players_own_files),
          TEST(runs_are_pruned_in_the_order_made_whatever_the_clock_said))
