// Preloaded into sgt-mines, whose only record of a win is its status bar: copies each message to stdout.
#include <dlfcn.h>

#include <cstdio>

extern "C" unsigned gtk_statusbar_push(void* bar, unsigned context, const char* text) {
    static const auto real =
        reinterpret_cast<decltype(&gtk_statusbar_push)>(dlsym(RTLD_NEXT, "gtk_statusbar_push"));
    std::puts(text);
    std::fflush(stdout);
    return real(bar, context, text);
}
