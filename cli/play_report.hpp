#pragma once

#include <string>

#include "cli/terminal.hpp"
#include "play/series.hpp"

namespace gridpilot::cli {

/// What `play` prints: a line for each game and then a summary, as text or JSON, with progress between them.
class PlayReport {
public:
    PlayReport(const Profile& profile, const Goal& goal, bool json);

    void add(const GameResult& result);
    void print_summary();

    [[nodiscard]] int games() const { return won_ + lost_ + stopped_; }
    [[nodiscard]] int won() const { return won_; }

private:
    [[nodiscard]] std::string as_json(const GameResult& result) const;
    [[nodiscard]] std::string as_text(const GameResult& result) const;

    Game game_;
    std::string profile_;
    int games_wanted_;
    bool json_;
    Progress progress_;
    int won_ = 0;
    int lost_ = 0;
    int stopped_ = 0;
    double seconds_ = 0;
    std::optional<double> best_seconds_;
};

}  // namespace gridpilot::cli
