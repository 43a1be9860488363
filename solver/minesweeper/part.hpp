#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/minesweeper/field.hpp"

namespace gridpilot::minesweeper {

/// Up to eight small numbers, without the heap: nothing on a board has more neighbours.
class Few {
public:
    void push_back(int value) { values_[size_++] = value; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int operator[](int index) const { return values_[index]; }
    [[nodiscard]] const int* begin() const { return values_.data(); }
    [[nodiscard]] const int* end() const { return values_.data() + size_; }

private:
    std::array<int, 8> values_{};
    int size_ = 0;
};

/// Covered cells that touch the same clues. They are interchangeable, so only their number of mines matters.
struct Group {
    Few cells;
    Few clues;  ///< Indices into the part's clues.
};

/// Clues that are linked by covered cells, and those cells. Parts depend on each other only through the total
/// of mines.
struct Part {
    std::vector<Spot> clues;
    std::vector<Group> groups;  ///< In an order that keeps few clues half-finished.
};

/// Finds parts. It owns only scratch memory.
class PartFinder {
public:
    /// Forgets which cells and clues belong to the parts found so far.
    void begin(const Field& field);

    /// Whether a clue can start a part: none of its cells belongs to one yet.
    [[nodiscard]] bool is_free(const Field& field, Spot clue) const;

    /// The part that the seeds belong to, cut off at `most_clues`. The clues across a cut are left out of
    /// every part, which admits more layouts and so never proves anything false.
    void find(const Field& field, std::span<const Spot> seeds, int most_clues, Part& part);

    /// Takes back the last `find`.
    void release(const Part& part);

private:
    struct Mark {
        std::uint64_t search = 0;  ///< Which `find` met this spot.
        int clue = 0;              ///< A clue's index in that part, or -1 if it was left out.
    };
    struct Progress {
        Few groups;
        int unplaced = 0;
        bool started = false;
    };

    int admit(const Field& field, Spot clue, int most_clues, Part& part);
    void group_cells_of(const Field& field, Spot clue, int most_clues, Part& part);
    int next_clue_to_finish(int& unstarted);
    void put_in_order(Part& part);

    std::vector<Mark> marks_;
    std::uint64_t search_ = 0;
    std::uint64_t first_search_ = 1;
    bool any_cut_ = false;
    std::vector<Group> found_;
    std::vector<Progress> progress_;
    std::vector<int> half_finished_;
    std::vector<std::uint8_t> placed_;
};

}  // namespace gridpilot::minesweeper
