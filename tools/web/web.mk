# The build for browsers, with Debian's Emscripten. The Makefile includes this.
#
# Emscripten's ports would download their sources, so the libraries are compiled here from Debian's.

.PHONY: dist-web test-web test-web-corpus lint-web

WEB := build/web
FOR_WEB = NODE_PATH=/usr/share/nodejs $(AGAIN) BUILD=$(WEB) CC=emcc AR=emar CFLAGS="$(WEB_CFLAGS)" \
	INCLUDES="-Isrc $(WEB_INCLUDES:%=-isystem %)"
WEB_CFLAGS := -O2 -msimd128 -mnontrapping-fptoint -sUSE_SDL=0
WEB_INCLUDES := $(WEB)/include $(addprefix build/sources/,SDL2/include zlib libpng libogg/include \
	libvorbis/include libzip/lib utf8proc libunibreak/src)

dist-web:
	@$(DEPS) install game fonts libraries web
	@sh tools/package/sources.sh
	@sh tools/web/headers.sh $(WEB)/include
	+@$(FOR_WEB) $(WEB)/tidestorm.js
	@$(PACKAGE)/web.sh $(WEB) $(PYTHON)

test-web-corpus: dist-web
	+@$(FOR_WEB) $(WEB)/verify.js
	node --no-experimental-fetch $(WEB)/verify.js tests/corpus/*.replay tests/corpus/*/*.replay \
		>$(WEB)/corpus.hashes
	@echo "wasm: $$(wc -l <$(WEB)/corpus.hashes) replays verify"

test-web: dist-web
	@$(DEPS) install browser
	+@$(AGAIN) all
	TIDESTORM=$(BUILD)/tidestorm $(PYTHON) -B -m unittest discover -s tests/web

# Debian's ESLint is too old to read the page's JavaScript.
build/eslint/eslint.config.mjs: tools/web/eslint.config.mjs
	npm install --silent --ignore-scripts --prefix $(@D) eslint@9.9.1 @eslint/js@9.9.1 globals@15.9.0
	@cp $< $@

lint-web: build/eslint/eslint.config.mjs
	build/eslint/node_modules/.bin/eslint --config $< tools/web

in = $(wildcard $(foreach pattern,$2,build/sources/$1/$(pattern).c))
WEB_LIBRARY_SOURCES := \
	$(call in,SDL2/src,* atomic/* audio/* audio/emscripten/* cpuinfo/* events/* file/* \
		filesystem/emscripten/* haptic/* haptic/dummy/* hidapi/* joystick/* joystick/emscripten/* \
		libm/* loadso/dlopen/* locale/* locale/emscripten/* misc/* misc/emscripten/* power/* \
		power/emscripten/* render/* render/opengles2/* render/software/* sensor/* sensor/dummy/* \
		stdlib/* thread/* thread/generic/* timer/* timer/unix/* video/* video/emscripten/* \
		video/yuv2rgb/* audio/disk/* audio/dummy/* video/dummy/* video/offscreen/*) \
	$(call in,zlib,adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil) \
	$(filter-out %/pngtest.c,$(call in,libpng,png*)) $(call in,libogg/src,*) \
	$(filter-out %/barkmel.c %/psytune.c %/tone.c %/vorbisenc.c,$(call in,libvorbis/lib,*)) \
	$(call in,cJSON,cJSON) $(call in,utf8proc,utf8proc) \
	$(call in,libunibreak/src,linebreak linebreakdata linebreakdef unibreak* eastasianwidthdef emojidef) \
	$(foreach file,$(call in,libzip/lib,*),$(if $(strip $(foreach word,win32 uwp bzip2 _xz zstd crypto_ \
		winzip,$(findstring $(word),$(file)))),,$(file))) $(WEB)/include/zip_err_str.c

$(WEB)/libraries/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@emcc -O2 -w -sUSE_SDL=0 -DHAVE_UNISTD_H $(WEB_INCLUDES:%=-I%) -Ibuild/sources/libvorbis/lib -c $< -o $@

$(WEB)/libraries.a: $(WEB_LIBRARY_SOURCES:%.c=$(WEB)/libraries/%.o)
	@rm -f $@
	@emar qcs $@ $^

WEB_LINK := -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB

$(WEB)/tidestorm.js: $(WEB)/src/page/main.o $(WEB)/libtidestorm.a $(WEB)/libraries.a tools/web/offline.js
	@echo "LINK $@"
	@emcc $(WEB_CFLAGS) $(WEB_LINK) $(filter-out %.js,$^) --js-library tools/web/offline.js -lidbfs.js \
		-sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createTidestorm -sINVOKE_RUN=0 \
		-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall \
		'-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall' -o $@

$(WEB)/verify.js: tests/corpus/verify.c $(WEB)/libtidestorm.a $(WEB)/libraries.a
	@emcc $(WEB_CFLAGS) $(WEB_LINK) $(LANGUAGE) $(INCLUDES) $^ -sNODERAWFS -sEXIT_RUNTIME -o $@
