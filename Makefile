# make         builds build/tidestorm, and installs nothing
# make run     installs what is missing, builds, and starts the game
# make test    installs what is missing, builds, and runs the tests
# docs/building.md lists the rest.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 600
FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
COMMA := ,
VERSION := $(shell cut -s -d '"' -f 2 src/base/version.h)
PREFIX ?= /usr/local
WINDRES ?= windres
DEPS := CC="$(CC)" PKG_CONFIG="$(PKG_CONFIG)" sh tools/deps.sh

# A run must give the same bits everywhere: no fused multiply-add, and never -march or fast maths.
LANGUAGE := -std=c11 -ffp-contract=off -fno-math-errno -D_POSIX_C_SOURCE=200809L -D_DARWIN_C_SOURCE
# SDL.h would bring in every vector intrinsic, which takes longer to read than most of our files do.
LANGUAGE += $(patsubst %,-DSDL_DISABLE_%_H,IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN ARM_NEON)
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# A switch on an enum lists every value, so that a new one cannot be forgotten.
WARNINGS += -Werror=switch
# An enum is how C11 names a whole number, and Clang would have each cast before it meets a float.
WARNINGS += -Wno-enum-float-conversion

# Works a variable out when it is first used, and keeps the result.
once = $(eval $1 := $2)$($1)

# Libraries' headers count as system headers, so that our warnings stay out of them.
PACKAGES := sdl2 libcjson zlib libzip libpng vorbisfile vorbis ogg libutf8proc libunibreak libsodium \
	miniupnpc
INCLUDES = $(call once,INCLUDES,-Isrc $(patsubst -I%,-isystem %,\
	$(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null) $(shell $(DEPS) cflags)))
LIBRARIES = $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lm
TEST_INCLUDES = $(call once,TEST_INCLUDES,\
	-Itests $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags cmocka)))

ifneq ($(filter %-mingw32 %-windows-gnu,$(shell $(CC) -dumpmachine 2>/dev/null)),)
EXE := .exe
RESOURCES := $(BUILD)/resources.o
LIBRARIES += -lws2_32 -liphlpapi
WITH_CONSOLE := -mconsole
# There GCC may keep an AVX2 vector on a stack that it has not aligned for one.
LANGUAGE += $(if $(findstring clang,$(shell $(CC) --version)),,-Wa$(COMMA)-muse-unaligned-vector-move)
endif

SOURCES := $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
MAIN := $(BUILD)/src/cli/main.o
TEST_SOURCES := $(wildcard tests/*/*.c tests/*/*/*.c)
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out tests/fuzz/% tests/corpus/%,$(TEST_SOURCES)))
TEST_PROGRAM := $(BUILD)/tidestorm-tests$(EXE)
TESTS := $(patsubst tests/%.c,%,$(filter-out tests/support/% tests/fuzz/% tests/corpus/%,$(TEST_SOURCES)))
# These open no window and wait on no real clock.
QUICK_TESTS := $(filter base/% tables/% sim/% mechanics/% cookbook/% tide/% storm/% driver/% profile/% progress/%,$(TESTS))
# These use SDL's video, renderer, events or audio.
WINDOW_TESTS := $(filter screens/% render/% audio/% cli/% releases/stored_%,$(TESTS))
C_FILES := $(SOURCES) $(TEST_SOURCES) $(wildcard src/*/*.h src/*/*/*.h src/*/*/*/*.h tests/*/*.h)

# Installing changes what pkg-config says, so those targets build in a second make.
AGAIN = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: all run test test-sanitized run-tests lint lint-objects format bench fuzz docs assets clean \
	gallery test-compat test-routers test-corpus test-threads test-quick run-only game-deps test-deps $(TESTS:%=test/%)
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/tidestorm$(EXE)

run:
	@$(DEPS) install game fonts
	+@$(AGAIN) all
	$(BUILD)/tidestorm$(EXE) $(ARGS)

test:
	@$(DEPS) install game fonts test
	+@$(AGAIN) $(if $(ONLY),run-only,all run-tests)

test-quick:
	+@$(AGAIN) $(QUICK_TESTS:%=test/%)

# The ordinary build, with sdl2-compat loaded in place of SDL2. The test program checks that it is.
test-compat:
	@$(DEPS) install game fonts test
	+@library=$$(PKG_CONFIG="$(PKG_CONFIG)" sh tools/sdl2_compat.sh) && \
		$(AGAIN) $(WINDOW_TESTS:%=test/%) RUNNER="env EXPECT_SDL2_COMPAT=1 LD_PRELOAD='$$library'"

test-sanitized:
	@LSAN_OPTIONS=suppressions=tests/support/leaks.supp:print_suppressions=0 \
		$(AGAIN) test BUILD=build/sanitized \
		CFLAGS="-O2 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"

# Only the code that runs on the pool's threads is instrumented, which spares a whole further build.
THREADED := $(filter src/base/% src/sim/% src/mechanics/% src/tide/% %/thread_pool.c,$(SOURCES)) \
	$(addprefix src/views/,tide/horde.c tide/foe_survey.c shared/crowd_lights.c shared/cover_map.c) \
	tests/driver/threads.c tests/views/horde.c
TSAN := -O1 -g -fsanitize=thread

$(BUILD)/tsan/%.o: %.c $(BUILD)/%.o
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(INCLUDES) $(TEST_INCLUDES) $(CPPFLAGS) $(TSAN) -c $< -o $@

$(BUILD)/tidestorm-tsan: $(THREADED:%.c=$(BUILD)/tsan/%.o) \
		$(filter $(BUILD)/tests/support/%,$(TEST_OBJECTS)) $(BUILD)/libtidestorm.a
	@$(CC) $(TSAN) $(LDFLAGS) $^ $(shell $(PKG_CONFIG) --libs cmocka) $(LIBRARIES) -o $@

test-threads:
	@$(DEPS) install game fonts test
	+@$(AGAIN) $(BUILD)/tidestorm-tsan
	TSAN_OPTIONS=halt_on_error=1 $(BUILD)/tidestorm-tsan driver/threads/
	TSAN_OPTIONS=halt_on_error=1 SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
		$(BUILD)/tidestorm-tsan views/horde/every_number_of_threads

test-routers:
	@$(DEPS) install game fonts test routers
	+@$(AGAIN) all $(TEST_PROGRAM)
	@sh tests/net/routers.sh $(BUILD)/tidestorm

game-deps:
	@$(DEPS) check game
	@$(DEPS) copy-fonts $(BUILD)/fonts

test-deps:
	@$(DEPS) check test

$(BUILD)/src/%.o: src/%.c Makefile | game-deps
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# A suspended run's state image is good only for the very code that made it.
RULES := $(sort $(wildcard $(foreach layer,base tables sim mechanics tide storm driver,src/$(layer)/*.[ch] src/$(layer)/*/*.[ch])))
$(BUILD)/src/driver/savestate.o: $(RULES)
$(BUILD)/src/driver/savestate.o: LANGUAGE += -DRULES_SOURCE_CHECKSUM='"$(shell cat $(RULES) | cksum)"'

$(BUILD)/tests/%.o: tests/%.c Makefile | game-deps test-deps
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) -Wall $(INCLUDES) $(TEST_INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libtidestorm.a: $(filter-out %/main.o,$(OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tidestorm$(EXE): $(MAIN) $(RESOURCES) $(BUILD)/libtidestorm.a
	@echo "LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

# The test program lies beside the game, so that it finds data/ and the fonts as the game does.
$(TEST_PROGRAM): $(TEST_OBJECTS) $(RESOURCES) $(BUILD)/libtidestorm.a
	@echo "LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell $(PKG_CONFIG) --libs cmocka) $(LIBRARIES) $(WITH_CONSOLE) -o $@

# Each file runs in a process of its own, so that files run in parallel and a crash ends only one.
RUN_TESTS = SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy $(RUNNER) $(TEST_PROGRAM)
$(TESTS:%=test/%): test/%: $(TEST_PROGRAM)
	@mkdir -p $(BUILD)/tests/$(*D)
	@$(RUN_TESTS) $*/ >$(BUILD)/tests/$*.log 2>&1; status=$$?; cat $(BUILD)/tests/$*.log; exit $$status

# The slowest files start first, so that no core is left idle at the end.
SLOW_TESTS := content/extremes net/playing driver/determinism net/processes
run-tests: $(SLOW_TESTS:%=test/%) $(TESTS:%=test/%)

run-only: all $(TEST_PROGRAM)
	@$(RUN_TESTS) '$(ONLY)'

# One entry for each C file, for clangd and other editors' tools.
compile_commands.json: $(SOURCES) $(TEST_SOURCES) Makefile
	@$(PYTHON) tools/compile_commands.py $(SOURCES) $(TEST_SOURCES) -- \
		$(CC) $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(TEST_INCLUDES) $(CPPFLAGS) >$@

test/net/processes test/bench/frozen: all

lint:
	@$(DEPS) install game test lint
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x .ci/run tools/*.sh tools/*/*.sh tests/net/*.sh
	$(PYTHON) -m flake8 tools tests
	$(PYTHON) -m mypy --strict --cache-dir build/mypy tools/*.py tools/web/*.py
	$(PYTHON) -m mypy --strict --cache-dir build/mypy tools/synth
	$(PYTHON) -B -m unittest discover -s tests/tools
	+@$(AGAIN) lint-web lint-objects BUILD=build/strict CFLAGS="-O2 -Werror"

lint-objects: $(BUILD)/tidestorm$(EXE) $(patsubst %.c,$(BUILD)/%.tidy,$(SOURCES) $(TEST_SOURCES))
	$(PYTHON) tools/check_layers.py --objects $(BUILD)
	$(PYTHON) tools/phrases.py --check
	$(PYTHON) tools/tables_page.py --check $(BUILD)/tidestorm$(EXE)

$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $< -- $(LANGUAGE) $(INCLUDES) $(TEST_INCLUDES) 2>$@.log || \
		{ cat $@.log; exit 1; }
	@touch $@

format:
	@clang-format -i $(C_FILES)

$(BUILD)/baseline$(EXE): tools/baseline/crowd.c
	@mkdir -p $(@D)
	$(CC) -O2 $< -lm -o $@

# Some targets are ratios to version 1.0.0, which is built from the repository's history.
$(BUILD)/1.0.0/build/tidestorm$(EXE):
	@mkdir -p $(BUILD)/1.0.0
	git archive 33c9411 | tar -x -C $(BUILD)/1.0.0
	cd $(BUILD)/1.0.0 && sh tools/needs.sh install game fonts
	+@$(AGAIN) -C $(BUILD)/1.0.0 BUILD=build all

bench: all $(BUILD)/baseline$(EXE) $(BUILD)/1.0.0/build/tidestorm$(EXE)
	$(PYTHON) tools/bench.py $(BUILD)

test-corpus:
	@$(DEPS) install game corpus
	@sh tools/corpus.sh

fuzz:
	@$(DEPS) install game test fuzz
	+@$(AGAIN) all
	+@$(AGAIN) $(FUZZERS:%=fuzz/%) BUILD=build/fuzz CC=clang \
		CFLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"

fuzz/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/libtidestorm.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(LIBRARIES) -o $(BUILD)/fuzz-$*
	@sh tools/fuzz.sh $* $(FUZZ_SECONDS)

gallery: all
	$(PYTHON) tools/gallery.py $(BUILD)/tidestorm$(EXE) $(BUILD)/gallery $(SHOTS)

docs: all
	$(PYTHON) tools/phrases.py
	$(PYTHON) tools/tables_page.py $(BUILD)/tidestorm$(EXE)

assets:
	@$(DEPS) install assets
	$(PYTHON) tools/rasterise.py
	$(PYTHON) tools/icons.py
	$(PYTHON) tools/synth

clean:
	rm -rf build

include tools/package/package.mk
include tools/web/web.mk

-include $(OBJECTS:.o=.d) $(TEST_SOURCES:%.c=$(BUILD)/%.d)
