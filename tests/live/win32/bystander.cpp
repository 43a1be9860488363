// A Windows program that stages what others do on a desktop. The Wine tests compile it, because input that is
// sent inside Wine never reaches an X11 window. It says "ready" on stderr.
//   X Y WIDTH HEIGHT [overlay|save|old-save|message]   A window that prints each click and key that it gets.
//   escape | move | warp                               Injects that, or moves the cursor with no event.
//   scan FOLDER FILE                                   Holds the file open until a draft has lain beside it.
#include <windows.h>
// After windows.h, which they need.
#include <commdlg.h>
#include <shobjidl.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

namespace {

void say_ready() {
    std::fputs("ready\n", stderr);
    std::fflush(stderr);
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_LBUTTONDOWN || message == WM_MBUTTONDOWN || message == WM_RBUTTONDOWN)
        std::puts("click");
    if (message == WM_KEYDOWN || message == WM_SYSKEYDOWN) std::puts("key");
    if (message == WM_KEYUP) std::puts("up");
    if (message == WM_CHAR) std::printf("char %c\n", static_cast<char>(first));
    std::fflush(stdout);
    return DefWindowProcW(window, message, first, second);
}

/// Their titles say nothing, as in a language that gridpilot does not know.
void show_dialog(HWND owner, const char* kind) {
    // The cached prefix links these to a home that is gone, and Wine's file dialogs need them.
    for (const char* folder : {"Desktop", "Personal"}) {
        RegSetKeyValueA(HKEY_CURRENT_USER,
                        R"(Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders)", folder,
                        REG_SZ, "C:\\users", sizeof "C:\\users");
    }
    if (std::strcmp(kind, "message") == 0) MessageBoxW(owner, L"Bravo", L"Gagné", MB_OK);
    if (std::strcmp(kind, "old-save") == 0) {
        wchar_t name[MAX_PATH] = {};
        OPENFILENAMEW request{};
        request.lStructSize = sizeof request;
        request.hwndOwner = owner;
        request.lpstrFile = name;
        request.nMaxFile = MAX_PATH;
        request.lpstrTitle = L"Enregistrer";
        GetSaveFileNameW(&request);
    }
    if (std::strcmp(kind, "save") == 0) {
        IFileDialog* dialog = nullptr;
        CoInitialize(nullptr);
        CoCreateInstance(CLSID_FileSaveDialog, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog));
        dialog->SetTitle(L"Enregistrer");
        dialog->Show(owner);
    }
}

void run_window(char** place, const char* kind) {
    const bool overlay = std::strcmp(kind, "overlay") == 0;
    WNDCLASSW type{};
    type.lpfnWndProc = on_message;
    type.hbrBackground = GetSysColorBrush(COLOR_HIGHLIGHT);
    type.lpszClassName = L"bystander";
    RegisterClassW(&type);
    // A graphics card's overlay has these styles, and not WS_EX_TRANSPARENT.
    const DWORD extras = overlay ? WS_EX_LAYERED | WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE | WS_EX_TOPMOST : 0;
    const HWND window = CreateWindowExW(extras, type.lpszClassName, L"扫雷 Démineur",
                                        (overlay ? WS_POPUP : WS_OVERLAPPEDWINDOW) | WS_VISIBLE,
                                        std::atoi(place[0]), std::atoi(place[1]), std::atoi(place[2]),
                                        std::atoi(place[3]), nullptr, nullptr, nullptr, nullptr);
    if (overlay) SetLayeredWindowAttributes(window, GetSysColor(COLOR_HIGHLIGHT), 0, LWA_COLORKEY);
    if (!overlay) SetForegroundWindow(window);
    UpdateWindow(window);
    say_ready();
    show_dialog(window, kind);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0; DispatchMessageW(&message))
        TranslateMessage(&message);
}

void scan(const char* folder, const char* file) {
    SetCurrentDirectoryA(folder);
    CreateFileA(file, GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    say_ready();
    WIN32_FIND_DATAA found;
    while (FindFirstFileA("*.part", &found) == INVALID_HANDLE_VALUE) Sleep(5);
    Sleep(100);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc >= 5) run_window(argv + 1, argc > 5 ? argv[5] : "");
    if (argc == 4) scan(argv[2], argv[3]);
    if (argc != 2) return 0;
    if (std::strcmp(argv[1], "escape") == 0) {
        keybd_event(VK_ESCAPE, 1, 0, 0);
        keybd_event(VK_ESCAPE, 1, KEYEVENTF_KEYUP, 0);
    }
    if (std::strcmp(argv[1], "move") == 0) mouse_event(MOUSEEVENTF_MOVE, 60, 40, 0, 0);
    for (int x = 700; std::strcmp(argv[1], "warp") == 0 && x < 1000; x += 8, Sleep(20)) SetCursorPos(x, 700);
    say_ready();
}
