#pragma once

#include <filesystem>
#include <span>

#include "vision/learn/fitting.hpp"

namespace gridpilot {

/// A profile that calibration is making or adding to. Nothing is written before `save`.
class Draft {
public:
    /// Starts from the profile in the folder, or else from a copy of the built-in one named, or else from
    /// nothing. Throws a `bad_input` error if the folder holds anything else.
    Draft(Game game, std::filesystem::path folder, std::optional<std::string> built_in = {});

    /// Adds to a saved profile, or to a copy of a built-in one among the user's own.
    static Draft adding_to(Game game, const Profile& profile);

    /// With all that has been added.
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] bool is_new() const { return !in_folder_ && !built_in_; }
    [[nodiscard]] std::size_t looks_added() const { return additions_.looks.size(); }

    /// Adds as few tiles as will read all the examples. Throws a `bad_input` error if they contradict each
    /// other or the profile.
    void learn(std::vector<Example> examples);

    /// Adds a profile's looks, and those of its settings that the user's file leaves unset.
    void adopt(const Profile& learnt);

    /// Takes whatever a lesson has established over the profile's own settings. `save` then writes it anew,
    /// and keeps a copy of the old folder in the user's `set-aside`.
    void revise(const Profile& learnt);
    /// Drops all that the profile has. Saving then sets the old one aside.
    void start_again();

    void save() const;

private:
    void save_anew() const;
    void add_looks(std::span<const Look> looks);

    std::filesystem::path folder_;
    std::optional<std::string> built_in_;
    bool in_folder_ = false;
    bool revised_ = false;
    Profile profile_;
    Profile additions_;
};

}  // namespace gridpilot
