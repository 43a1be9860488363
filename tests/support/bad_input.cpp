#include "tests/support/bad_input.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::string_literals;

std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

/// Each line holds nine of the line before: four hundred million values in all.
std::string alias_bomb() {
    std::string text = "a: &a lol\n";
    for (char name = 'b'; name <= 'j'; ++name) {
        text += {name, ':', ' ', '&', name, ' ', '['};
        text.append(times(9, {'*', static_cast<char>(name - 1), ','})).append("]\n");
    }
    return text;
}

}  // namespace

std::vector<BadInput> write_bad_inputs(const ScratchDir& folder) {
    std::vector<BadInput> inputs;
    const auto add = [&](std::vector<std::string> command, const std::string& name, const std::string& bytes,
                         const char* words) {
        command.push_back(folder.write(name, bytes));
        inputs.push_back({name, command, words});
    };
    const auto sample = [](const char* name) {
        return contents_of(source_dir() / "tests/platform/pictures" / name);
    };
    const std::string png = sample("rgb.png");
    const std::string jpeg = sample("baseline.jpg");
    const auto png_claiming = [&](const std::string& size) { return std::string(png).replace(16, 8, size); };

    add({"read"}, "empty.png", "", "is empty");
    add({"read"}, "truncated.png", png.substr(0, png.size() / 2), "cut short");
    add({"read"}, "truncated.jpg", jpeg.substr(0, jpeg.size() - 40), "cut short");
    add({"read"}, "truncated.bmp", sample("rgb.bmp").substr(0, 999), "cut short");
    add({"read"}, "gigapixel.png", png_claiming("\0\0\x80\0\0\0\x80\0"s), "64 megapixels");
    add({"hint"}, "hollow.jpg", std::string(jpeg).replace(jpeg.find("\xFF\xC0") + 5, 4, "\x1F\x40\x1F\x40"),
        "damaged");
    add({"read"}, "two-gigabytes.png", png, "larger than the limit");
    std::filesystem::resize_file(inputs.back().arguments.back(), std::uintmax_t{2} << 30);
    inputs.push_back({"endless", {"read", "/dev/zero"}, "/dev/zero"});

    add({"hint"}, "replay.avf", "\x34\0\0\x05"s,
        "PNG, JPEG, WebP, GIF or BMP picture, or a position as grid text, CSV or .mine");
    add({"hint"}, "letter.txt", "Dear all,\nhere is my board.\n", "no format that gridpilot reads");
    add({"hint"}, "short.mine", "3x3x1\nHHH\n111\n", "short.mine:1: this line gives a 3x3 board");
    add({"hint"}, "ragged.txt", "###\n##\n###\n", "ragged.txt:2");
    add({"hint"}, "wide.txt", times(257, "#"), "256");
    add({"hint"}, "long.txt", times(600'000, "#\n"), "1 MB");

    add({"profiles", "check"}, "brackets.yaml", times(1'000'000, "["), "nested deeper");
    add({"profiles", "check"}, "dashes.yaml", times(500'000, "- "), "nested deeper");
    add({"profiles", "check"}, "aliases.yaml", alias_bomb(), "aliases");
    add({"profiles", "check"}, "many.yaml", times(250'000, "- a\n"), "more values");
    add({"profiles", "check"}, "long.yaml", times(600'000, "#\n"), "1 MB");
    return inputs;
}

Finished run_with_capped_memory(const std::vector<std::string>& arguments) {
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer reserves terabytes of address space, so it has to keep the cap itself.
    std::vector<std::string> command{"env", "ASAN_OPTIONS=hard_rss_limit_mb=800", program_path()};
#else
    std::vector<std::string> command{"prlimit", "--as=800000000", program_path()};
#endif
    command.insert(command.end(), arguments.begin(), arguments.end());
    return Process(command, {{"DISPLAY", ""}, {"XDG_CONFIG_HOME", "/nonexistent"}}).wait();
}

}  // namespace gridpilot::testing
