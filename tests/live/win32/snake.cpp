// A small snake in flat GDI colours, for the Wine tests, which compile it with -lgdi32.
//   snake [COLS [ROWS [TICK_MS [SEED [CELL_PX]]]]]   By default 8 8 100 1 40.
// The snake waits for the first arrow, and Space starts a new game after the last one has ended.
// It says "ready" on stderr. On stdout it prints `start`, `ate`, `won` and `dead`, each with its length.
#include <windows.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <random>
#include <vector>

namespace {

constexpr int start_length = 3;
constexpr int margin = 20;
constexpr COLORREF frame_colour = RGB(90, 90, 100);
constexpr COLORREF ground_colour = RGB(20, 24, 32);
constexpr COLORREF body_colour = RGB(60, 180, 75);
constexpr COLORREF head_colour = RGB(170, 240, 110);
constexpr COLORREF food_colour = RGB(230, 50, 50);

struct Cell {
    int x = 0;
    int y = 0;
    bool operator==(Cell other) const { return x == other.x && y == other.y; }
};

struct Settings {
    int cols;
    int rows;
    int tick;
    int seed;
    int pitch;
};

/// The last key before a tick counts, unless it reverses. The tail's cell may be entered.
class Game {
public:
    explicit Game(const Settings& chosen) : settings(chosen), random_(chosen.seed) { restart(); }

    void restart() {
        body.clear();
        for (int x = 0; x < start_length; ++x) body.push_front({x, settings.rows / 2});
        heading_ = wanted_ = {1, 0};
        state = State::waiting;
        place_food();
        report("start");
    }

    void steer(Cell direction) {
        if (!(direction == Cell{-heading_.x, -heading_.y})) wanted_ = direction;
        state = State::running;
    }

    void step() {
        heading_ = wanted_;
        const Cell head{body.front().x + heading_.x, body.front().y + heading_.y};
        const bool inside = head.x >= 0 && head.y >= 0 && head.x < settings.cols && head.y < settings.rows;
        if (!inside || (covers(head) && !(head == body.back()))) return end("dead");
        body.push_front(head);
        if (!(head == food)) return body.pop_back();
        report("ate");
        if (static_cast<int>(body.size()) == settings.cols * settings.rows) return end("won");
        place_food();
    }

    enum class State { waiting, running, over };

    const Settings settings;
    State state = State::waiting;
    std::deque<Cell> body;  ///< Head first.
    Cell food;

private:
    bool covers(Cell cell) const { return std::find(body.begin(), body.end(), cell) != body.end(); }

    void place_food() {
        std::vector<Cell> free;
        for (int y = 0; y < settings.rows; ++y) {
            for (int x = 0; x < settings.cols; ++x) {
                if (!covers({x, y})) free.push_back({x, y});
            }
        }
        food = free[random_() % free.size()];
    }

    void end(const char* result) {
        state = State::over;
        report(result);
    }

    void report(const char* event) const {
        std::printf("%s %d\n", event, static_cast<int>(body.size()));
        std::fflush(stdout);
    }

    std::mt19937 random_;
    Cell heading_;
    Cell wanted_;
};

RECT client_area(const Settings& settings) {
    return {0, 0, settings.cols * settings.pitch + 2 * margin, settings.rows * settings.pitch + 2 * margin};
}

void fill(HDC canvas, RECT area, int inset, COLORREF colour) {
    InflateRect(&area, -inset, -inset);
    SetDCBrushColor(canvas, colour);
    FillRect(canvas, &area, static_cast<HBRUSH>(GetStockObject(DC_BRUSH)));
}

void draw(HDC canvas, const Game& game) {
    const auto tile = [&, pitch = game.settings.pitch](Cell cell, COLORREF colour) {
        const int left = margin + cell.x * pitch;
        const int top = margin + cell.y * pitch;
        fill(canvas, {left, top, left + pitch, top + pitch}, 1, colour);
    };
    fill(canvas, client_area(game.settings), 0, frame_colour);
    fill(canvas, client_area(game.settings), margin, ground_colour);
    tile(game.food, food_colour);
    for (const Cell cell : game.body) tile(cell, body_colour);
    tile(game.body.front(), head_colour);
}

/// Draws off the screen first, so that no capture sees half a frame.
void paint(HWND window, const Game& game) {
    const RECT area = client_area(game.settings);
    PAINTSTRUCT painting;
    const HDC screen = BeginPaint(window, &painting);
    const HDC buffer = CreateCompatibleDC(screen);
    const HBITMAP bitmap = CreateCompatibleBitmap(screen, area.right, area.bottom);
    SelectObject(buffer, bitmap);
    draw(buffer, game);
    BitBlt(screen, 0, 0, area.right, area.bottom, buffer, 0, 0, SRCCOPY);
    DeleteDC(buffer);
    DeleteObject(bitmap);
    EndPaint(window, &painting);
}

void on_key(HWND window, Game& game, WPARAM key) {
    constexpr Cell arrows[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};  // From VK_LEFT to VK_DOWN.
    if (game.state == Game::State::over) {
        if (key != VK_SPACE) return;
        game.restart();
        InvalidateRect(window, nullptr, FALSE);
    } else if (key >= VK_LEFT && key <= VK_DOWN) {
        if (game.state == Game::State::waiting) SetTimer(window, 1, game.settings.tick, nullptr);
        game.steer(arrows[key - VK_LEFT]);
    }
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    auto* const game = reinterpret_cast<Game*>(GetWindowLongPtrW(window, GWLP_USERDATA));
    if (game && message == WM_PAINT) {
        paint(window, *game);
        return 0;
    }
    if (game && message == WM_KEYDOWN) on_key(window, *game, first);
    if (game && message == WM_TIMER && game->state == Game::State::running) {
        game->step();
        RedrawWindow(window, nullptr, nullptr, RDW_INVALIDATE | RDW_UPDATENOW);
    }
    if (message == WM_DESTROY) PostQuitMessage(0);
    return DefWindowProcW(window, message, first, second);
}

void open_window(Game& game) {
    constexpr DWORD style = WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX;
    WNDCLASSW type{};
    type.lpfnWndProc = on_message;
    type.hCursor = LoadCursor(nullptr, IDC_ARROW);
    type.lpszClassName = L"snake";
    RegisterClassW(&type);
    RECT area = client_area(game.settings);
    AdjustWindowRect(&area, style, FALSE);
    const HWND window =
        CreateWindowExW(0, type.lpszClassName, L"Snake", style, 60, 60, area.right - area.left,
                        area.bottom - area.top, nullptr, nullptr, nullptr, nullptr);
    SetWindowLongPtrW(window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(&game));
    ShowWindow(window, SW_SHOW);
    SetForegroundWindow(window);
    UpdateWindow(window);
}

}  // namespace

int main(int argc, char** argv) {
    const auto argument = [&](int at, int otherwise) { return at < argc ? std::atoi(argv[at]) : otherwise; };
    const Settings settings{argument(1, 8), argument(2, 8), argument(3, 100), argument(4, 1),
                            argument(5, 40)};
    if (settings.cols <= start_length || settings.rows < 1 || settings.tick < 1 || settings.pitch < 3) {
        std::fputs("Usage: snake [COLS [ROWS [TICK_MS [SEED [CELL_PX]]]]], with at least 4 columns\n",
                   stderr);
        return 2;
    }
    Game game(settings);
    open_window(game);
    std::fputs("ready\n", stderr);
    std::fflush(stderr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}
