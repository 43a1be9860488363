// Preloaded into the games that keep no record of a win that a test can read. It copies their own verdicts
// to stdout, in the words of sgt-mines' status bar.
#include <dlfcn.h>

#include <cstdio>
#include <string_view>

namespace {

void say(const char* text) {
    std::puts(text);
    std::fflush(stdout);
}

void say_one_win() {
    say("COMPLETED!\n");
}

template <typename Function>
Function* next_definition(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

}  // namespace

/// sgt-mines.
extern "C" unsigned gtk_statusbar_push(void* bar, unsigned context, const char* text) {
    say(text);
    return next_definition<decltype(gtk_statusbar_push)>("gtk_statusbar_push")(bar, context, text);
}

/// kmines offers every win to KScoreDialog::addScore.
#define ADD_SCORE "_ZN12KScoreDialog8addScoreERK4QMapIi7QStringERK6QFlagsINS_12AddScoreFlagEE"
int add_score(void* dialog, const void* fields, const void* flags) asm(ADD_SCORE);
int add_score(void* dialog, const void* fields, const void* flags) {
    say_one_win();
    return next_definition<decltype(add_score)>(ADD_SCORE)(dialog, fields, flags);
}

/// xbomb writes its table when a win enters it. It gets an empty one each time, and the system's is left
/// alone.
std::FILE* open_file(const char* path, const char* mode) asm("fopen");
std::FILE* open_file(const char* path, const char* mode) {
    const bool is_table = std::string_view(path).ends_with("/xbomb4.hi");
    if (is_table && mode[0] == 'w') say_one_win();
    return next_definition<decltype(open_file)>("fopen")(is_table ? "/dev/null" : path, mode);
}

/// ace-minesweeper cuts its penguin's poses from one strip. The last wears sunglasses.
extern "C" void put_picture(void* picture, int to_x, int to_y, int x, int y, int width, int height) {
    constexpr int pose_width = 31;
    constexpr int pose_height = 26;
    constexpr int sunglasses = 268;
    if (width == pose_width && height == pose_height) say(x == sunglasses ? "COMPLETED!" : "");
    next_definition<decltype(put_picture)>("put_picture")(picture, to_x, to_y, x, y, width, height);
}
