#include "solver/snake/beam.hpp"

#include <cassert>
#include <utility>

#include "solver/snake/cell_gains.hpp"

namespace gridpilot::snake {
namespace {

/// On a large board the time goes into copying the paths' bits. This many words keep a search to
/// milliseconds.
constexpr std::size_t beam_budget = 30'000'000;
constexpr std::size_t narrowest_beam = 2;
constexpr int no_extension = -1;
constexpr unsigned word_bits = 64;
/// The gains of the wider board fall by this share over so many moves, and then stay.
constexpr float gain_fade = 0.8F;
constexpr int fade_moves = 65;

}  // namespace

void Beam::start(const Stretch& stretch, const Weights& weights, int tail_rank, int most_moves) {
    stretch_ = &stretch;
    weights_ = weights;
    const int length = stretch.state->length();
    head_rank_ = length - 1;
    beside_body_.resize(length);
    for (int stay = 0; stay < length; ++stay)
        beside_body_[stay] = weights.beside_body.at(static_cast<float>(stay) / static_cast<float>(length));
    cell_gains_ = cell_gains(stretch, weights, tail_rank);
    words_ = stretch.lanes->site_count() / word_bits + 1;
    width_ = std::max(narrowest_beam, beam_budget / words_ / std::max(most_moves, 1));
    moves_ = 0;
    partials_.assign(1, {.cell = stretch.head});
    tree_.assign(1, {stretch.head, 0});
    touched_.resize(std::max(touched_.size(), words_));
    std::fill_n(touched_.begin(), words_, 0);
    extension_for_.resize(stretch.lanes->cell_count(), no_extension);
}

CellPath Beam::path_of(const PartialPath& partial) const {
    CellPath path(moves_);
    int node = partial.node;
    for (auto cell = path.rbegin(); cell != path.rend(); ++cell) {
        *cell = tree_[node].cell;
        node = tree_[node].previous;
    }
    assert(node == 0);  // Every path of the beam has `moves_` cells.
    return path;
}

inline bool Beam::has_touched(int partial, int site) const {
    const auto bit = static_cast<unsigned>(site);
    return (touched_[partial * words_ + bit / word_bits] >> bit % word_bits & 1U) != 0;
}

inline float Beam::tidiness(int partial, int cell, int tail_rank) const {
    const Terrain::Neighbours& around = stretch_->state->terrain().neighbours(cell);
    const float faded = 1 - gain_fade / fade_moves * static_cast<float>(std::min(moves_, fade_moves));
    float gain = faded * cell_gains_[cell] + weights_.beside_wall * static_cast<float>(4 - around.count);
    for (const int next : around) {
        if (next == partials_[partial].cell) continue;
        if (has_touched(partial, next)) {
            gain += weights_.beside_path;
        } else if (const int rank = stretch_->last_rank[next]; rank >= tail_rank) {
            gain += beside_body_[std::max(0, rank - moves_)];
        }
    }
    return gain;
}

void Beam::try_exit(int partial, int exit_number, const MoveRating& rating) {
    const Stretch& stretch = *stretch_;
    const PartialPath& from = partials_[partial];
    const Lanes::Exit& exit = (*stretch.lanes)[from.cell].exits[exit_number];
    const int free_at = stretch.free_at[exit.to];
    if ((free_at > 0 && moves_ < free_at + from.growth) || (moves_ == 1 && exit.to == stretch.behind)) return;

    // The path is held to the rule as a whole, with the head, even if the snake is shorter than it.
    const int tail_rank = std::min(rating.tail_rank, head_rank_);
    const auto touches = [&](int site) {
        return stretch.last_rank[site] >= tail_rank || has_touched(partial, site);
    };
    if (!stretch.lanes->may_take(from.cell, exit, touches)) return;

    Extension extension{exit.to, partial, from.cost - tidiness(partial, exit.to, tail_rank), rating.lateness};
    if (!touches(exit.joins)) extension.cost += exit_number == 0 ? weights_.new_junction : weights_.new_block;
    int& place = extension_for_[exit.to];
    if (place == no_extension) {
        place = static_cast<int>(extensions_.size());
        extensions_.push_back(extension);
    } else if (extension.cost < extensions_[place].cost) {
        extensions_[place] = extension;
    }
}

void Beam::apply_extensions() {
    for (const Extension& extension : extensions_) extension_for_[extension.cell] = no_extension;
    if (extensions_.size() > width_) {
        std::ranges::stable_sort(extensions_, {}, [](const Extension& extension) {
            return std::pair(extension.lateness, extension.cost);
        });
        extensions_.resize(width_);
    }
    next_partials_.clear();
    next_touched_.resize(std::max(next_touched_.size(), extensions_.size() * words_));
    for (const Extension& extension : extensions_) {
        std::uint64_t* bits = &next_touched_[next_partials_.size() * words_];
        std::copy_n(&touched_[extension.partial * words_], words_, bits);
        const Lanes::Lane& lane = (*stretch_->lanes)[extension.cell];
        for (const unsigned site : {extension.cell, lane.block, lane.junction})
            bits[site / word_bits] |= std::uint64_t{1} << site % word_bits;

        const PartialPath& from = partials_[extension.partial];
        const int growth = stretch_->has_food[extension.cell] != 0 ? stretch_->state->rules().growth : 0;
        next_partials_.push_back({extension.cell, std::min(from.growth + growth, out_of_reach),
                                  extension.cost, static_cast<int>(tree_.size())});
        tree_.push_back({extension.cell, from.node});
    }
    extensions_.clear();
    partials_.swap(next_partials_);
    touched_.swap(next_touched_);
}

}  // namespace gridpilot::snake
