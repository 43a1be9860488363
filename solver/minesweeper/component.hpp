#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/minesweeper/known_board.hpp"

namespace gridpilot::minesweeper {

/// Up to eight small numbers, without the heap: nothing on a board has more neighbours.
class SmallList {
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
    SmallList cells;
    SmallList clues;  ///< Indices into the component's clues.
};

/// Clues that are linked by covered cells, and those cells. Components depend on each other only through the
/// total of mines.
struct Component {
    std::vector<CellIndex> clues;
    std::vector<Group> groups;  ///< In an order that keeps few clues half-finished.
};

/// Finds components. It owns only scratch memory.
class ComponentFinder {
public:
    /// Forgets which cells and clues belong to the components found so far.
    void begin(const KnownBoard& known);

    /// Whether a clue can start a component: none of its cells belongs to one yet.
    [[nodiscard]] bool is_free(const KnownBoard& known, CellIndex clue) const;

    /// The component that the seeds belong to, cut off at `most_clues`. The clues across a cut are left out
    /// of every component, which admits more layouts and so never proves anything false.
    void find(const KnownBoard& known, std::span<const CellIndex> seeds, int most_clues,
              Component& component);

    /// Takes back the last `find`.
    void release(const Component& component);

private:
    struct Mark {
        std::uint64_t search = 0;  ///< Which `find` met this cell.
        int clue = 0;              ///< A clue's index in that component, or -1 if it was left out.
    };
    struct ClueProgress {
        SmallList groups;
        int unplaced = 0;
        bool started = false;
    };

    int admit(const KnownBoard& known, CellIndex clue, int most_clues, Component& component);
    void group_cells_of(const KnownBoard& known, CellIndex clue, int most_clues, Component& component);
    int next_clue_to_finish(int& unstarted);
    void put_in_order(Component& component);

    std::vector<Mark> marks_;
    std::uint64_t search_ = 0;
    std::uint64_t first_search_ = 1;
    bool any_cut_ = false;
    std::vector<Group> found_;
    std::vector<ClueProgress> progress_;
    std::vector<int> half_finished_;
    std::vector<std::uint8_t> placed_;
};

}  // namespace gridpilot::minesweeper
