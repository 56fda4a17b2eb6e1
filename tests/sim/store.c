#include "support/test.h"

#include "base/random.h"
#include "sim/store.h"
#include "sim/store_order.h"

static Store new_store(int capacity) {
    Store store;
    store_init(&store, test_arena(), capacity, sizeof(int));
    return store;
}

static void an_id_goes_stale_even_when_its_slot_is_used_again(void **state) {
    Store store = new_store(4);
    assert_int_equal(store_find(&store, (Id){0, 0}), NOBODY);
    const Id first = store_id(&store, store_add(&store, vec2(1, 0), 1, 0));
    assert_int_equal(store_find(&store, (Id){0, 0}), NOBODY);
    store_remove(&store, 0);
    const Id second = store_id(&store, store_add(&store, vec2(2, 0), 1, 0));
    assert_int_equal(second.slot, first.slot);
    assert_int_equal(store_find(&store, first), NOBODY);
    assert_int_equal(store_find(&store, second), 0);
}

static void adding_to_a_full_store_fails(void **state) {
    Store store = new_store(1);
    assert_int_equal(store_add(&store, vec2(0, 0), 1, 0), 0);
    assert_int_equal(store_add(&store, vec2(0, 0), 1, 0), NOBODY);
}

static void ids_poses_and_records_follow_their_bodies(void **state) {
    enum { BODIES = 64 };
    Store store = new_store(BODIES);
    Id ids[BODIES] = {{0}};
    Random random = {2};
    for (int round = 0; round < 2000; round++) {
        const int name = random_below(&random, BODIES), found = store_find(&store, ids[name]);
        if (found != NOBODY) {
            store_remove(&store, found);
        } else {
            const int index = store_add(&store, vec2((float)name, 0), 1, 0);
            store_move(&store, index, vec2(0, (float)name));
            *(int *)store_record(&store, index) = name;
            ids[name] = store_id(&store, index);
        }
        int reversed[BODIES];
        for (int i = 0; i < store.count; i++) reversed[i] = store.count - 1 - i;
        store_reorder(&store, reversed);
        for (int i = 0; i < store.count; i++) {
            const int owner = *(int *)store_record(&store, i);
            assert_int_equal(store_find(&store, ids[owner]), i);
            assert_true(store_pose(&store, i).was.x == (float)owner &&
                        store_pose(&store, i).now.y == (float)owner);
        }
    }
}

RUN_TESTS(TEST(an_id_goes_stale_even_when_its_slot_is_used_again),
          TEST(adding_to_a_full_store_fails), TEST(ids_poses_and_records_follow_their_bodies))
