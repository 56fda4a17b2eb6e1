/* Tests the grid against a brute-force search on seeded random scenes, and tests crowd movement. */
#include "support/test.h"

#include "base/random.h"
#include "sim/crowd.h"
#include "sim/current.h"

enum { MAX_BODIES = 600, SCENES = 120 };

typedef struct Scene {
    Store store;
    Grid grid;
    Crowd crowd;
    Random random;
    Vec2 centre;
    float spread;
} Scene;

static Scene *empty_scene(int capacity, SimdLevel simd) {
    Scene *scene = ARENA_NEW(test_arena(), Scene);
    store_init(&scene->store, test_arena(), capacity, 1);
    grid_init(&scene->grid, test_arena(), capacity, 20, simd, ARENA_NEW(test_arena(), LimitLog));
    crowd_init(&scene->crowd, test_arena(), capacity);
    return scene;
}

/* Scenes range from piles to crowds far wider than the grid's bounds, near the origin and far from
 * it, with no giants, a few, or mostly giants. */
static Scene *random_scene(int seed, SimdLevel simd) {
    static const float SPREADS[] = {0, 15, 200, 900, 40000}, GIANT_SHARES[] = {0, 0.02f, 0.6f};
    Scene *scene = empty_scene(MAX_BODIES, simd);
    Random *random = &scene->random;
    *random = random_stream(seed, "scene");
    scene->spread = SPREADS[seed % COUNT_OF(SPREADS)];
    scene->centre = random_in_disc(random, seed % 4 ? 100 : 200000);
    for (int count = random_below(random, MAX_BODIES); count > 0; count--) {
        const float largest =
            random_chance(random, GIANT_SHARES[seed % COUNT_OF(GIANT_SHARES)]) ? 150 : 10;
        const Vec2 place = vec2_add(scene->centre, random_in_disc(random, scene->spread));
        store_add(&scene->store, place, random_between(random, 2, largest), 60);
    }
    grid_build(&scene->grid, &scene->store, scene->centre);
    return scene;
}

static Vec2 near_a_body(Scene *scene) {
    const Vec2 from =
        scene->store.count
            ? store_place(&scene->store, random_below(&scene->random, scene->store.count))
            : scene->centre;
    return vec2_add(from, random_in_disc(&scene->random, 120));
}

static void a_sweep_finds_exactly_what_brute_force_finds(void **state) {
    int total = 0;
    for (int seed = 0; seed < SCENES; seed++) {
        Scene *scene = random_scene(seed, simd_widest());
        for (int query = 0; query < 20; query++) {
            const Vec2 from = near_a_body(scene), to = query % 2 ? from : near_a_body(scene);
            const float radius = random_between(&scene->random, 0, 90);
            const Found found = grid_sweep(&scene->grid, from, to, radius);
            int times[MAX_BODIES] = {0};
            for (int i = 0; i < found.count; i++) times[found.indices[i]]++;
            for (int i = 0; i < scene->store.count; i++) {
                const float reach = radius + store_radius(&scene->store, i);
                assert_int_equal(times[i],
                                 segment_distance_squared(from, to, store_place(&scene->store, i)) <
                                     reach * reach);
            }
            total += found.count;
        }
    }
    assert_true(total > 10000);
}

static bool is_odd(const void *context, int index) {
    return index % 2;
}

static void the_nearest_is_the_one_brute_force_finds(void **state) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene *scene = random_scene(seed, simd_widest());
        for (int query = 0; query < 20; query++) {
            const Vec2 from = near_a_body(scene);
            const float radius = random_between(&scene->random, 0, 500);
            float min = INFINITY;
            for (int i = 1; i < scene->store.count; i += 2) {
                const float squared = vec2_distance_squared(from, store_place(&scene->store, i));
                const float reach = radius + store_radius(&scene->store, i);
                if (squared < reach * reach) min = min_f(min, squared);
            }
            const int nearest = grid_nearest(&scene->grid, from, radius, is_odd, NULL);
            assert_true(min ==
                        (nearest == NOBODY
                             ? INFINITY
                             : vec2_distance_squared(from, store_place(&scene->store, nearest))));
        }
    }
}

static void the_grid_is_sized_by_the_live_crowd(void **state) {
    Scene *scene = empty_scene(100000, simd_widest());
    store_add(&scene->store, vec2(-1e6f, -1e6f), 10, 0);
    store_add(&scene->store, vec2(1e6f, 1e6f), 10, 0);
    grid_build(&scene->grid, &scene->store, vec2(0, 0));
    assert_true(scene->grid.bounds.columns * scene->grid.bounds.rows < 5000);
}

static void a_few_giants_do_not_widen_the_search(void **state) {
    Scene *scene = empty_scene(1000, simd_widest());
    for (int i = 0; i < 1000; i++)
        store_add(&scene->store, vec2((float)i, 0), i % 20 ? 10 : 300, 0);
    grid_build(&scene->grid, &scene->store, vec2(0, 0));
    assert_near(scene->grid.margin, 10, 0);
}

static void searching_has_a_budget_that_each_build_renews(void **state) {
    Scene *scene = empty_scene(1000, simd_widest());
    for (int i = 0; i < 1000; i++) store_add(&scene->store, vec2(0, 0), 10, 0);
    for (int build = 0; build < 2; build++) {
        grid_build(&scene->grid, &scene->store, vec2(0, 0));
        int answered = 0;
        for (int i = 0; i < 3000; i++)
            answered += grid_touching(&scene->grid, vec2(0, 0), 5).count == 1000;
        assert_in_range(answered, 1000, 1100);
    }
}

static void walk(Scene *scene, int steps, const Goal *goals, int goal_count) {
    for (int step = 0; step < steps; step++) {
        store_begin_tick(&scene->store);
        grid_build(&scene->grid, &scene->store, scene->centre);
        crowd_chase(&scene->crowd, &scene->grid, goals, goal_count, 1.0f / 60);
        crowd_move(&scene->crowd, &scene->grid, &scene->store,
                   (Separation){.push = 0.25f, .yield = 0.5f});
    }
}

static void every_vector_width_moves_a_crowd_to_the_same_bits(void **state) {
    for (int seed = 0; seed < 45; seed++) {
        Hash hashes[SIMD_LEVELS] = {{0}};
        for (SimdLevel simd = SIMD_PLAIN; simd <= simd_widest(); simd++) {
            Scene *scene = random_scene(seed, simd);
            const Goal goals[] = {{scene->centre, 12}, {near_a_body(scene), 20}};
            walk(scene, 12, goals, 1 + seed % 2);
            store_hash(&scene->store, &hashes[simd]);
            assert_true(hashes[simd].value == hashes[SIMD_PLAIN].value);
        }
    }
}

static void measure(const Store *store, double *spread, double *motion) {
    *spread = *motion = 0;
    for (int i = 0; i < store->count; i++) {
        const Pose pose = store_pose(store, i);
        *spread += vec2_dot(pose.now, pose.now);
        *motion += vec2_distance(pose.was, pose.now) / (float)store->count;
    }
    *spread = sqrt(*spread) / store->count; /* The RMS distance from the origin, divided by √N. */
}

static void a_crowd_settles_without_collapsing_or_jittering(void **state) {
    Scene *scene = empty_scene(1000, simd_widest());
    for (int i = 0; i < 1000; i++)
        store_add(&scene->store, random_in_disc(&scene->random, 474), 10, 60);
    walk(scene, 600, &(Goal){{0, 0}, 12}, 1);
    double spread, motion;
    measure(&scene->store, &spread, &motion);
    assert_near(spread, 7.4, 1.1);
    assert_true(motion < 0.75);
}

static void a_pile_on_one_point_spreads_out(void **state) {
    Scene *scene = empty_scene(1000, simd_widest());
    for (int i = 0; i < 1000; i++) store_add(&scene->store, vec2(0, 0), 10, 0);
    walk(scene, 300, &(Goal){{0, 0}, 12}, 1);
    double spread, motion;
    measure(&scene->store, &spread, &motion);
    assert_near(spread, 7.5, 2.5);
}

static void a_small_body_gives_way_to_a_giant(void **state) {
    Scene *scene = empty_scene(2, simd_widest());
    const Id giant = store_id(&scene->store, store_add(&scene->store, vec2(0, 0), 100, 0));
    const Id small = store_id(&scene->store, store_add(&scene->store, vec2(60, 0), 10, 0));
    walk(scene, 60, &(Goal){{0, 0}, 12}, 1);
    assert_near(store_place(&scene->store, store_find(&scene->store, small)).x, 109.5, 0.5);
    assert_near(store_place(&scene->store, store_find(&scene->store, giant)).x, -0.5, 0.5);
}

/* Runs the jobs last to first, so that a job which depends on an earlier one goes wrong. */
static void run_backwards(void *pool, int count, ParallelJob *job, void *context) {
    while (count > 0) job(context, --count);
}

/* The crowd has giants, piles, stragglers beyond the grid, and bodies that come and go. */
static uint64_t hash_of_a_large_crowd(Physics physics, SimdLevel simd, int threads) {
    enum { BODIES = 37001 };
    const ParallelFor parallel = {run_backwards, NULL, threads};
    const Current vortex = {
        {.axis = {0.6f, 0.8f}, .half = {2000, 900}, .radius = 500}, false, 50, 120, 200};
    Scene *scene = empty_scene(BODIES, simd);
    Store *store = &scene->store;
    Random *random = &scene->random;
    store->parallel = &parallel;
    store_add_physics(store, test_arena(), physics);
    for (int step = 0; step < 4; step++) {
        while (store->count < BODIES) {
            const int kind = random_below(random, 1000);
            store_add(store,
                      random_in_disc(random, kind < 20    ? 30
                                             : kind == 20 ? 1e5f
                                                          : 2000),
                      kind == 21 ? 60 : 9, 60);
        }
        grid_build(&scene->grid, store, vec2(0, 0));
        crowd_chase(&scene->crowd, &scene->grid, &(Goal){{0, 0}, 12}, 1, 1.0f / 60);
        crowd_move(&scene->crowd, &scene->grid, store,
                   (Separation){0.15f, 0.5f, 0.06f, 1.0f / 60, {360, 0.6f, 100, 0.35f, 12, 6}});
        if (physics != PHYSICS_PLAIN) current_carry(&vortex, &scene->grid, 1.0f / 60, 0.15f);
        for (int i = 0; i < 50; i++) store_remove(store, random_below(random, store->count));
    }
    Hash hash = {0};
    store_hash(store, &hash);
    for (int i = 0; i < store->count; i++) {
        assert_int_equal(store_find(store, store_id(store, i)), i);
        hash_real(&hash, store_pressure(store, i));
    }
    return hash.value;
}

static void
every_split_and_vector_width_gives_the_same_bits_at_each_level_of_physics(void **state) {
    for (Physics physics = PHYSICS_PLAIN; physics <= PHYSICS_MOMENTUM; physics++) {
        const uint64_t alone = hash_of_a_large_crowd(physics, SIMD_PLAIN, 1);
        for (SimdLevel simd = SIMD_PLAIN; simd <= simd_widest(); simd++)
            assert_true(hash_of_a_large_crowd(physics, simd, 2 + simd % 2) == alone);
    }
}

RUN_TESTS(TEST(a_sweep_finds_exactly_what_brute_force_finds),
          TEST(the_nearest_is_the_one_brute_force_finds), TEST(the_grid_is_sized_by_the_live_crowd),
          TEST(a_few_giants_do_not_widen_the_search),
          TEST(searching_has_a_budget_that_each_build_renews),
          TEST(every_vector_width_moves_a_crowd_to_the_same_bits),
          TEST(a_crowd_settles_without_collapsing_or_jittering),
          TEST(a_pile_on_one_point_spreads_out), TEST(a_small_body_gives_way_to_a_giant),
          TEST(every_split_and_vector_width_gives_the_same_bits_at_each_level_of_physics))
