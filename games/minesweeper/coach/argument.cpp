#include "games/minesweeper/coach/argument.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/coach/patterns.hpp"

namespace gridpilot::minesweeper {
namespace {

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

/// "[1, 2] is safe", "[1, 2] and [3, 4] are mines".
std::string verdict_on(const std::vector<Point>& cells, bool are_mines) {
    const bool one = cells.size() == 1;
    return fmt::format("{} {} {}", list_cells(cells), one ? "is" : "are",
                       !are_mines ? "safe"
                       : one      ? "a mine"
                                  : "mines");
}

std::string some(int count, std::string_view noun) {
    return count == 1 ? fmt::format("one {}", noun) : counted(count, noun);
}

/// Puts proofs into words, on a board whose shown mines are all that is known beforehand.
class Wording {
public:
    explicit Wording(const Board& board) : board_(board) {}

    [[nodiscard]] std::string grounds_for(const Proof& proof, const Deduction& deduction) const {
        if (proof.mines_left) return by_count(proof, *proof.mines_left);
        if (deduction.steps.empty())
            return fmt::format("{} cannot all be met any other way", numbers(proof.clues));
        if (deduction.by_contradiction) return by_contradiction(proof, deduction);
        const DeductionStep& last = deduction.steps.back();
        const std::string step = last.smaller ? by_pair(last.larger, *last.smaller, proof.mine)
                                              : by_one(last.larger, !deduction.given.empty());
        return deduction.given.empty() ? step : fmt::format("{}. Then {}", earlier_steps(deduction), step);
    }

private:
    [[nodiscard]] std::string number(Point cell) const {
        return fmt::format("the {} at {}", name_of(board_[cell]), to_text(cell));
    }

    [[nodiscard]] std::string numbers(const std::vector<Point>& cells) const {
        constexpr std::size_t most_named = 4;
        if (cells.size() > most_named) return "the numbers at " + list_cells(cells);
        std::string text;
        for (std::size_t i = 0; i < cells.size(); ++i)
            text.append(i == 0 ? "" : i + 1 == cells.size() ? " and " : ", ").append(number(cells[i]));
        return text;
    }

    [[nodiscard]] std::string earlier_steps(const Deduction& deduction) const {
        std::set<Point> used;
        for (const DeductionStep& step : std::span(deduction.steps).first(deduction.steps.size() - 1)) {
            used.insert(step.larger.cell);
            if (step.smaller) used.insert(step.smaller->cell);
        }
        std::string text = numbers({used.begin(), used.end()});
        std::string_view link = used.size() == 1 ? " shows that " : " show that ";
        for (const bool mines : {true, false}) {
            std::vector<Point> cells;
            for (const auto& [cell, is_mine] : deduction.given) {
                if (is_mine == mines) cells.push_back(cell);
            }
            if (!cells.empty())
                text.append(std::exchange(link, " and that ")).append(verdict_on(cells, mines));
        }
        return text;
    }

    [[nodiscard]] bool is_reduced(const ReducedClue& clue) const {
        return clue.mines != number_of(board_[clue.cell]);
    }

    [[nodiscard]] std::string by_one(const ReducedClue& clue, bool follows_others) const {
        const int shown = number_of(board_[clue.cell]);
        if (shown == 0) return number(clue.cell) + " touches no mine";
        if (clue.mines == 0) return number(clue.cell) + (shown == 1 ? " has its mine" : " has all its mines");
        if (!follows_others && !is_reduced(clue))
            return fmt::format("{} touches only {}", number(clue.cell), some(shown, "covered cell"));
        return fmt::format("{} lacks {} and has only {} left", number(clue.cell), some(clue.mines, "mine"),
                           some(clue.mines, "cell"));
    }

    [[nodiscard]] std::string by_pair(const ReducedClue& larger, const ReducedClue& smaller,
                                      bool mine) const {
        const std::string shared = "in the cells that it shares with " + number(smaller.cell);
        if (mine) {
            return fmt::format("{} needs {} but can have only {} {}", number(larger.cell),
                               some(larger.mines, is_reduced(larger) ? "more mine" : "mine"),
                               smaller.mines == 1 ? "one" : std::to_string(smaller.mines), shared);
        }
        return fmt::format("{} must have {} {}, which needs no more", number(larger.cell),
                           some(smaller.mines, is_reduced(larger) ? "more mine" : "mine"), shared);
    }

    [[nodiscard]] std::string by_contradiction(const Proof& proof, const Deduction& deduction) const {
        const DeductionStep& last = deduction.steps.back();
        const std::string fault =
            last.smaller ? numbers({last.larger.cell, last.smaller->cell}) + " cannot both be met"
                         : number(last.larger.cell) +
                               (last.larger.mines < 0 ? " has too many mines" : " has too few cells left");
        const std::string steps = deduction.given.empty() ? "" : earlier_steps(deduction) + ". But then ";
        return fmt::format("suppose that {}. Then {}{}", verdict_on({proof.cell}, !proof.mine), steps, fault);
    }

    [[nodiscard]] std::string by_count(const Proof& proof, int mines_left) const {
        if (mines_left == 0) return "all the mines are proved elsewhere";
        const bool one = mines_left == 1;
        const std::string left = fmt::format("besides any that are proved, {} {} left",
                                             some(mines_left, "mine"), one ? "is" : "are");
        if (proof.clues.empty()) return left + ", for as many undecided cells";
        const bool is_apart =
            std::ranges::none_of(proof.clues, [&](Point clue) { return are_neighbours(clue, proof.cell); });
        if (is_apart && !proof.mine) {
            return fmt::format("{}, and {} need{} {}", left, numbers(proof.clues),
                               proof.clues.size() == 1 ? "s" : "", one ? "it" : "them all");
        }
        return fmt::format("{}, and no other way of placing {} fits {}", left, one ? "it" : "them",
                           numbers(proof.clues));
    }

    const Board& board_;
};

}  // namespace

std::string Argument::sentence(const std::vector<Point>& cells) const {
    const std::string text = fmt::format("{}{}, so {}.", proof.uses_flags ? "with the flags as mines, " : "",
                                         grounds, verdict_on(cells, proof.mine));
    return capitalised(pattern.empty() ? text : fmt::format("{}: {}", pattern, text));
}

std::vector<Argument> arguments_for(const Board& board, const Settings& settings, const Analysis& analysis,
                                    std::vector<Point> cells) {
    Board flagged = board;
    std::ranges::replace(flagged, Cell::flag, Cell::mine);
    std::vector<Argument> arguments;
    for (const Proof& proof : find_proofs(board, settings, analysis, std::move(cells))) {
        const Board& known = proof.uses_flags ? flagged : board;
        const Deduction deduction =
            proof.mines_left ? Deduction{} : deduce(known, settings.open_edges, proof);
        arguments.push_back({proof, pattern_name(known, analysis, proof, deduction),
                             Wording(known).grounds_for(proof, deduction)});
    }
    return arguments;
}

}  // namespace gridpilot::minesweeper
