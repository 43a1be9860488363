#include "games/minesweeper/coach/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace gridpilot::minesweeper {
namespace {

constexpr int guesses_compared = 4;

/// Their sentences stay brief, but their clues must hold by themselves.
void complete_count_proofs(const Board& board, const Settings& settings, const Analysis& analysis,
                           std::vector<Argument>& arguments) {
    std::map<Point, Proof*> by_count;
    std::vector<Point> cells;
    for (Argument& argument : arguments) {
        if (!argument.proof.mines_left) continue;
        by_count[argument.proof.cell] = &argument.proof;
        cells.push_back(argument.proof.cell);
    }
    for (const Proof& whole : find_proofs(board, settings, analysis, cells, CountProofs::whole))
        *by_count.at(whole.cell) = whole;
    std::ranges::stable_sort(arguments, {},
                             [](const Argument& argument) { return argument.proof.difficulty(); });
}

std::string describe_proofs(const std::vector<Argument>& arguments, const Board& board) {
    std::vector<std::pair<const Argument*, std::vector<Point>>> lines;
    std::map<std::string, std::size_t> line_of;
    int right_flags = 0;
    for (const Argument& argument : arguments) {
        if (argument.proof.mine && board[argument.proof.cell] == Cell::flag) {
            ++right_flags;
            continue;
        }
        const auto [line, is_new] = line_of.try_emplace(argument.sentence({Point{}}), lines.size());
        if (is_new) lines.push_back({&argument, {}});
        lines[line->second].second.push_back(argument.proof.cell);
    }
    std::string text;
    for (const auto& [argument, cells] : lines) text += fmt::format("  {}\n", argument->sentence(cells));
    if (right_flags > 0) {
        text += fmt::format("  {} proved right; --json says how.\n",
                            counted(right_flags, "flag") + (right_flags == 1 ? " is" : " are"));
    }
    return text.empty() ? "" : "\nWhy, simplest first:\n" + text;
}

std::string describe_guesses(const std::vector<GuessOdds>& guesses) {
    if (guesses.empty()) return "";
    std::string text = "\nThe best guesses:\n";
    const auto add_row = [&](const std::string& cell, const std::string& safety, const std::string& progress,
                             const std::string& win, std::string_view remark) {
        const std::string row = fmt::format("  {:<11}{:<8}{:<10}{:<11}{}", cell, safety, progress,
                                            win.empty() ? "?" : win, remark);
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    };
    add_row("Cell", "Safe", "Progress", "Win", "");
    for (const GuessOdds& guess : guesses) {
        const std::string safety = percent_text(guess.safety);
        add_row(to_text(guess.cell), safety, guess.progress ? percent_text(*guess.progress) : "?",
                win_chance_text(guess),
                !guess.forced     ? ""
                : safety == "50%" ? "forced 50/50"
                                  : "forced guess");
    }
    const bool any_forced = std::ranges::any_of(guesses, &GuessOdds::forced);
    return text + "Progress is the chance of surviving and then having a safe move, or a win.\n" +
           (any_forced ? "No move elsewhere on the board can spare you a forced guess.\n"
                       : "None of these is a forced 50/50.\n");
}

}  // namespace

Explanation explain_advice(const Board& board, const Settings& settings, const MineAdvice& advice) {
    if (advice.outcome) return {};
    const Analysis& analysis = advice.analysis;
    const std::vector<Point> proved = board.points_where([&](Point cell) {
        const bool is_given =
            board[cell] == Cell::mine || (settings.trust_flags && board[cell] == Cell::flag);
        return !is_given && (analysis.probabilities[cell] == 0.0 || analysis.probabilities[cell] == 1.0);
    });
    Explanation explanation{arguments_for(board, settings, analysis, proved)};
    // Equally small proofs may differ, and the best move's is already marked.
    for (Argument& argument : explanation.arguments) {
        if (advice.argument && argument.proof.cell == advice.best_move) argument = *advice.argument;
    }
    complete_count_proofs(board, settings, analysis, explanation.arguments);
    if (analysis.decision.guess && analysis.decision.reason != Reason::first_click)
        explanation.guesses = compare_guesses(board, settings, analysis.decision.open, guesses_compared);
    return explanation;
}

Json json_of(const Explanation& explanation) {
    Json json{{"because", Json::array()}, {"guesses", Json::array()}};
    for (const Argument& argument : explanation.arguments) {
        const Proof& proof = argument.proof;
        // What is in `because` holds whatever the flags are.
        json[proof.uses_flags ? "because_of_flags" : "because"].push_back(
            {{"cell", proof.cell},
             {"mine", proof.mine},
             {"clues", proof.clues},
             {"uses_count", proof.mines_left.has_value()},
             {"pattern", argument.pattern.empty() ? Json() : Json(argument.pattern)},
             {"text", argument.sentence()}});
    }
    for (const GuessOdds& guess : explanation.guesses) {
        json["guesses"].push_back({{"cell", guess.cell},
                                   {"safety", guess.safety},
                                   {"progress", or_null(guess.progress)},
                                   {"win_chance", or_null(guess.win_chance)},
                                   {"win_exact", guess.win_is_exact},
                                   {"forced", guess.forced}});
    }
    return json;
}

std::string describe(const Explanation& explanation, const Board& board) {
    return describe_proofs(explanation.arguments, board) + describe_guesses(explanation.guesses);
}

std::string win_chance_text(const GuessOdds& guess) {
    if (!guess.win_chance) return "";
    if (guess.win_is_exact) return percent_text(*guess.win_chance);
    return fmt::format("about {}%", std::min(std::lround(*guess.win_chance * 100), 99L));
}

}  // namespace gridpilot::minesweeper
