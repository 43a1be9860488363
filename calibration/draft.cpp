#include "calibration/draft.hpp"

#include <fmt/format.h>

#include <spdlog/spdlog.h>

#include "board/error.hpp"
#include "board/text.hpp"
#include "calibration/learner.hpp"
#include "platform/files.hpp"
#include "profiles/library.hpp"
#include "profiles/save.hpp"

namespace gridpilot {

Draft::Draft(Game game, std::filesystem::path folder, std::optional<std::string> built_in)
    : folder_(std::move(folder)), built_in_(std::move(built_in)) {
    profile_.game = additions_.game = game;
    std::error_code ignored;
    in_folder_ = std::filesystem::exists(folder_ / "profile.yaml", ignored);
    if (in_folder_) {
        profile_ = load_profile(folder_);
    } else if (std::filesystem::exists(folder_, ignored) &&
               !(std::filesystem::is_directory(folder_, ignored) &&
                 std::filesystem::is_empty(folder_, ignored))) {
        throw Error(ExitCode::bad_input,
                    fmt::format("{} is neither a profile nor an empty folder; choose another name or folder.",
                                to_text(folder_)));
    } else if (built_in_) {
        profile_ = find_profile(*built_in_);
    }
    if (profile_.game != game) {
        throw Error(ExitCode::bad_input,
                    fmt::format("{} is a profile of {}; choose another name or folder.",
                                built_in_.value_or(to_text(folder_)), profile_.game.name));
    }
}

Draft Draft::adding_to(Game game, const Profile& profile) {
    if (!profile.folder.empty()) return {game, profile.folder};
    return {game, user_profiles_dir() / path_from(profile.name), profile.name};
}

void Draft::learn(std::vector<Example> examples) {
    const Learner& learner = learner_of(profile_.game);
    if (learner.relabel) learner.relabel(examples);
    if (const auto contradiction = find_contradiction(profile_, examples)) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("Nothing was written, because {}; correct one of them, or label the cell `~`.",
                        *contradiction));
    }
    if (profile_.looks.empty() && !learner.propose_boards) {
        profile_.inset = additions_.inset = fitting_inset(examples);
    }
    add_looks(tiles_to_add(profile_, examples));
}

void Draft::adopt(const Profile& learnt) {
    additions_ = learnt;
    additions_.looks.clear();
    if (is_new() || (revised_ && profile_.looks.empty())) {
        profile_ = additions_;
    } else {
        // These two change how the looks that are there already are compared.
        additions_.inset = profile_.inset;
        additions_.tolerance = profile_.tolerance;
    }
    add_looks(learnt.looks);
}

void Draft::add_looks(std::span<const Look> looks) {
    profile_.looks.insert(profile_.looks.end(), looks.begin(), looks.end());
    additions_.looks.insert(additions_.looks.end(), looks.begin(), looks.end());
}

void Draft::start_again() {
    profile_ = {.game = profile_.game};
    revised_ = true;
}

void Draft::revise(const Profile& learnt) {
    const auto take = [](auto& setting, const auto& found) {
        if (found != std::decay_t<decltype(found)>{}) setting = found;
    };
    Controls& controls = profile_.controls;
    take(controls.restart, learnt.controls.restart);
    take(controls.message, learnt.controls.message);
    take(controls.click_hold, learnt.controls.click_hold);
    if (controls.dialog.empty() || !learnt.controls.dialog_titles.empty())
        controls.dialog = learnt.controls.dialog;
    take(controls.dialog_titles, learnt.controls.dialog_titles);
    if (learnt.counter) profile_.counter = learnt.counter;
    if (learnt.region) profile_.region = learnt.region;

    MinesweeperRules& rules = profile_.minesweeper;
    for (const auto habit : {&MinesweeperRules::shift_flags, &MinesweeperRules::flags_last,
                             &MinesweeperRules::tutorial, &MinesweeperRules::end_card})
        take(rules.*habit, learnt.minesweeper.*habit);
    take(rules.flags_to_win, learnt.minesweeper.flags_to_win);
    take(rules.chord, learnt.minesweeper.chord);
    for (const StandardSize& size : learnt.minesweeper.sizes) {
        std::erase_if(rules.sizes, [&](const StandardSize& old) { return old.board == size.board; });
        rules.sizes.push_back(size);
    }
    revised_ = true;
}

// The folder may lie on another file system than the copy, so it steps aside next to itself.
void Draft::save_anew() const {
    namespace fs = std::filesystem;
    const fs::path folder = folder_.has_filename() ? folder_ : folder_.parent_path();
    std::error_code failure;
    fs::path kept;
    for (int number = 1; kept.empty() || fs::exists(kept, failure); ++number)
        kept =
            config_dir() / "set-aside" / path_from(fmt::format("{}-{}", to_text(folder.filename()), number));
    const fs::path old = fs::path(folder) += ".old";
    fs::create_directories(kept, failure);
    fs::copy(folder, kept, fs::copy_options::recursive, failure);
    if (!failure) fs::rename(folder, old, failure);
    if (failure) {
        throw Error(ExitCode::bad_input,
                    fmt::format("{} could not be moved to {} ({}); move or delete it yourself.",
                                to_text(folder), to_text(kept), failure.message()));
    }
    try {
        save_profile(profile_, folder);
    } catch (const Error&) {
        fs::rename(old, folder, failure);
        throw;
    }
    fs::remove_all(old, failure);
    spdlog::info("The profile as it was is kept in {}.", printable(to_text(kept)));
}

void Draft::save() const {
    if (revised_) return in_folder_ ? save_anew() : save_profile(profile_, folder_);
    if (is_new()) {
        save_profile(additions_, folder_);
        return;
    }
    if (!in_folder_) export_profile(*built_in_, folder_);
    add_to_profile(folder_, additions_);
}

}  // namespace gridpilot
