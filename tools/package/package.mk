# Installing, packaging, and building for other systems. The Makefile includes this.

.PHONY: install uninstall dist dist-deb dist-portable dist-windows dist-macos test-cross \
	compile-macos windows-libraries linux-program

PACKAGE := VERSION=$(VERSION) CC="$(CC)" sh tools/package

install: all
	@$(PACKAGE)/install.sh add "$(BUILD)" "$(DESTDIR)" "$(PREFIX)"

uninstall:
	@$(PACKAGE)/install.sh remove "$(BUILD)" "$(DESTDIR)" "$(PREFIX)"

dist:
	+@$(AGAIN) dist-deb
	+@$(AGAIN) dist-portable

# Both Linux packages hold this one program. It prefers the libraries in a lib folder beside it.
linux-program:
	@$(DEPS) install game fonts libraries
	@$(PACKAGE)/libraries.sh static
	+@PKG_CONFIG_PATH="$(CURDIR)/build/libraries/static/lib/pkgconfig" $(AGAIN) all \
		BUILD=build/linux CFLAGS=-O2 \
		LDFLAGS='-s -Wl,--as-needed,--disable-new-dtags,-rpath,\$$$$ORIGIN/lib'

dist-deb: linux-program
	@$(DEPS) install deb
	@$(PACKAGE)/deb.sh build/linux

dist-portable: linux-program
	@$(PACKAGE)/libraries.sh linux
	@$(PACKAGE)/portable.sh build/linux

# Homebrew's libraries need the version of macOS that they were built for, so the app asks for that.
dist-macos: export MACOSX_DEPLOYMENT_TARGET = $(shell sw_vers -productVersion | cut -d . -f 1).0
dist-macos:
	@$(DEPS) install game fonts
	+@$(AGAIN) all BUILD=build/macos CFLAGS=-O2 LDFLAGS=-Wl,-headerpad_max_install_names
	@$(PACKAGE)/macos.sh build/macos

compile-macos:
	@$(DEPS) install game libraries
	@$(PACKAGE)/compile_macos.sh $(LANGUAGE) $(WARNINGS) -Werror \
		$(patsubst -I%,-isystem %,$(shell $(DEPS) cflags))

# MSYS2 has the libraries ready-made. Elsewhere they are cross-built.
ifdef MINGW_PREFIX
WINDOWS_PREFIX := $(MINGW_PREFIX)
FOR_WINDOWS = $(AGAIN) BUILD=build/windows CFLAGS=-O2 LDFLAGS=-s
windows-libraries:
	@$(DEPS) install game zip
else
WINDOWS_PREFIX := $(CURDIR)/build/libraries/windows
MINGW := x86_64-w64-mingw32-
FOR_WINDOWS = PKG_CONFIG_LIBDIR="$(WINDOWS_PREFIX)/lib/pkgconfig" $(AGAIN) BUILD=build/windows \
	CFLAGS=-O2 LDFLAGS=-s CC=$(MINGW)gcc AR=$(MINGW)ar WINDRES=$(MINGW)windres
windows-libraries:
	@$(DEPS) install game fonts libraries windows zip
	@$(PACKAGE)/libraries.sh windows
endif

dist-windows: windows-libraries
	+@$(FOR_WINDOWS) all build/windows/tidestorm.com
	@$(PACKAGE)/windows.sh build/windows "$(WINDOWS_PREFIX)" $(MINGW)objdump

test-cross: windows-libraries
	@$(DEPS) install wine
	@WINEPREFIX="$(CURDIR)/build/wine" WINEDEBUG=-all wineboot --init >/dev/null 2>&1
	+@WINEPREFIX="$(CURDIR)/build/wine" WINEDEBUG=-all WINEPATH="$(WINDOWS_PREFIX)/bin" LC_ALL=C.UTF-8 \
		$(FOR_WINDOWS) all run-tests RUNNER=wine

$(BUILD)/resources.o: tools/package/windows.rc tools/package/windows.manifest \
		assets/icons/tidestorm.ico src/base/version.h
	@mkdir -p $(@D)
	@$(WINDRES) -I . -DVERSION_NUMBERS=$(subst .,$(COMMA),$(VERSION)) $< $@

# The same program with a console. A terminal prefers this name, waits for it, and sees its status.
$(BUILD)/tidestorm.com: $(MAIN) $(RESOURCES) $(BUILD)/libtidestorm.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(WITH_CONSOLE) -o $@
