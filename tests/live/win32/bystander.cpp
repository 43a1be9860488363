// bystander.exe X Y WIDTH HEIGHT: a Windows program that prints each click and key that its window gets.
// The Wine tests compile it, because input that is sent inside Wine never reaches an X11 window.
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace {

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_LBUTTONDOWN || message == WM_MBUTTONDOWN || message == WM_RBUTTONDOWN)
        std::puts("click");
    if (message == WM_KEYDOWN || message == WM_SYSKEYDOWN) std::puts("key");
    std::fflush(stdout);
    return DefWindowProcW(window, message, first, second);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) return 2;
    WNDCLASSW kind{};
    kind.lpfnWndProc = on_message;
    kind.hbrBackground = GetSysColorBrush(COLOR_HIGHLIGHT);
    kind.lpszClassName = L"bystander";
    RegisterClassW(&kind);
    SetForegroundWindow(CreateWindowW(kind.lpszClassName, L"扫雷 Démineur", WS_OVERLAPPEDWINDOW | WS_VISIBLE,
                                      std::atoi(argv[1]), std::atoi(argv[2]), std::atoi(argv[3]),
                                      std::atoi(argv[4]), nullptr, nullptr, nullptr, nullptr));
    std::fputs("ready\n", stderr);
    std::fflush(stderr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}
