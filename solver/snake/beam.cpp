#include "solver/snake/beam.hpp"

#include <limits>
#include <tuple>

namespace gridpilot::snake {
namespace {

/// The time of a search goes into copying walkers' bits. Up to 40x40 or so this budget, in words, is never
/// reached.
constexpr std::size_t beam_budget = 30'000'000;
constexpr std::size_t narrowest_beam = 2;
constexpr int no_offer = -1;
constexpr float no_cost = std::numeric_limits<float>::infinity();
constexpr unsigned word_bits = 64;

}  // namespace

void Beam::start(const Stretch& stretch, const Weights& weights, int paths_per_cell, int most_moves) {
    stretch_ = &stretch;
    weights_ = weights;
    paths_per_cell_ = paths_per_cell;
    words_ = stretch.lanes->site_count() / word_bits + 1;
    width_ = std::max(narrowest_beam, beam_budget / words_ / std::max(most_moves, 1));
    moves_ = 0;
    walkers_.assign(1, {.cell = stretch.head});
    footprints_.assign(1, {stretch.head, 0});
    touched_.assign(words_, 0);
    first_offer_.assign(stretch.lanes->cell_count(), no_offer);
}

Path Beam::path_of(const Walker& walker) const {
    Path path(moves_);
    int footprint = walker.footprint;
    for (auto cell = path.rbegin(); cell != path.rend(); ++cell) {
        *cell = footprints_[footprint].cell;
        footprint = footprints_[footprint].previous;
    }
    return path;
}

void Beam::try_exit(int walker, int exit_number, const Verdict& verdict) {
    const Stretch& stretch = *stretch_;
    const Walker& from = walkers_[walker];
    const Lanes::Exit& exit = (*stretch.lanes)[from.cell].exits[exit_number];
    const int free_at = stretch.free_at[exit.to];
    if ((free_at > 0 && moves_ < free_at + from.growth) || (moves_ == 1 && exit.to == stretch.behind)) return;

    // The path is held to the rule as a whole, with the head, even if the snake is shorter than it.
    const int length = stretch.scene->length();
    const int tail_rank = std::min(verdict.tail_rank, length - 1);
    const std::uint64_t* bits = &touched_[walker * words_];
    const auto on_path = [bits](unsigned site) {
        return (bits[site / word_bits] >> site % word_bits & 1U) != 0;
    };
    const auto touches = [&](int site) { return stretch.last_rank[site] >= tail_rank || on_path(site); };
    if (!stretch.lanes->may_take(from.cell, exit, touches)) return;

    const Terrain::Neighbours& around = stretch.scene->terrain().neighbours(exit.to);
    float cost = from.cost - weights_.beside_wall * static_cast<float>(4 - around.count);
    if (!touches(exit.joins)) cost += exit_number == 0 ? weights_.new_junction : weights_.new_block;
    for (const int cell : around) {
        if (cell == from.cell) continue;
        if (on_path(cell)) {
            cost -= weights_.beside_path;
        } else if (const int stay = stretch.last_rank[cell] - tail_rank; stay >= 0) {
            cost -= weights_.beside_body + weights_.beside_fresh *
                                               static_cast<float>(stretch.last_rank[cell] - moves_) /
                                               static_cast<float>(length);
        }
    }
    offer({exit.to, walker, cost, verdict.lateness});
}

void Beam::offer(const Offer& offer) {
    int& first = first_offer_[offer.cell];
    if (first == no_offer) {
        first = static_cast<int>(offers_.size());
        for (int i = 0; i < paths_per_cell_; ++i) offers_.push_back({offer.cell, 0, no_cost, 0});
    }
    const std::span places(&offers_[first], paths_per_cell_);
    Offer& worst = *std::ranges::max_element(places, {}, &Offer::cost);
    if (offer.cost < worst.cost) worst = offer;
}

void Beam::take_offers() {
    for (const Offer& offer : offers_) first_offer_[offer.cell] = no_offer;
    std::erase_if(offers_, [](const Offer& offer) { return offer.cost == no_cost; });
    if (offers_.size() > width_) {
        std::ranges::stable_sort(offers_, {},
                                 [](const Offer& offer) { return std::tuple(offer.lateness, offer.cost); });
        offers_.resize(width_);
    }
    next_walkers_.clear();
    if (next_touched_.size() < offers_.size() * words_) next_touched_.resize(offers_.size() * words_);
    for (const Offer& offer : offers_) {
        std::uint64_t* bits = &next_touched_[next_walkers_.size() * words_];
        std::copy_n(&touched_[offer.walker * words_], words_, bits);
        const Lanes::Lane& lane = (*stretch_->lanes)[offer.cell];
        for (const unsigned site : {offer.cell, lane.block, lane.junction})
            bits[site / word_bits] |= std::uint64_t{1} << site % word_bits;

        const Walker& from = walkers_[offer.walker];
        const int growth = stretch_->has_food[offer.cell] != 0 ? stretch_->scene->rules().growth : 0;
        next_walkers_.push_back(
            {offer.cell, from.growth + growth, offer.cost, static_cast<int>(footprints_.size())});
        footprints_.push_back({offer.cell, from.footprint});
    }
    offers_.clear();
    walkers_.swap(next_walkers_);
    touched_.swap(next_touched_);
}

}  // namespace gridpilot::snake
