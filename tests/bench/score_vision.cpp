// Scores vision on every labelled picture. scripts/score-vision builds and runs it, and says how to use it.

#include <fmt/format.h>

#include <functional>

#include "tests/scoring/report.hpp"

namespace gridpilot::testing {
namespace {

struct ScoreFlags {
    bool all = false;
    bool built_in = true;
    bool in_play = false;
    bool failures = false;
    bool results = false;
    std::string prefix;
};

void print_score(std::string_view corpus, std::vector<LabelledPicture> pictures, const ScoreFlags& flags) {
    std::erase_if(pictures,
                  [&](const LabelledPicture& each) { return !each.name.starts_with(flags.prefix); });
    if (flags.in_play) std::erase_if(pictures, std::not_fn(shows_game_in_play));
    if (pictures.empty()) return fmt::print("No {} pictures.\n", corpus);
    const std::vector<ScoredCase> cases = score_pictures(pictures, flags.all, flags.built_in);
    fmt::print("{}", score_tables(cases));
    if (flags.failures) fmt::print("{}\n", failure_lines(cases));
    if (flags.results) fmt::print("{}\n", result_lines(cases));
    fmt::print("Signature of {} {} pictures: {}\n\n", pictures.size(), corpus, signature_of(cases));
}

}  // namespace
}  // namespace gridpilot::testing

int main(int count, char** words) {
    using namespace gridpilot::testing;
    ScoreFlags flags;
    for (const std::string_view word : std::span(words, count).subspan(1)) {
        if (word == "--all") {
            flags.all = true;
        } else if (word == "--no-builtin") {
            flags.built_in = false;
        } else if (word == "--in-play") {
            flags.in_play = true;
        } else if (word == "--failures") {
            flags.failures = true;
        } else if (word == "--results") {
            flags.results = true;
        } else {
            flags.prefix = word;
        }
    }
    print_score("committed", committed_pictures(), flags);
    print_score("shared", shared_pictures(), flags);
}
