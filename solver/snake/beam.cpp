#include "solver/snake/beam.hpp"

#include <utility>

namespace gridpilot::snake {
namespace {

/// On a large board the time goes into copying walkers' bits. This many words keep a search to milliseconds.
constexpr std::size_t beam_budget = 30'000'000;
constexpr std::size_t narrowest_beam = 2;
constexpr int no_offer = -1;
constexpr unsigned word_bits = 64;

/// The parabola through the weights for the tail (at 0), the waist and the neck (at 1).
float beside_body_at(const Weights& weights, float along) {
    const float straight = weights.beside_tail + along * (weights.beside_neck - weights.beside_tail);
    const float bulge = weights.beside_waist - (weights.beside_tail + weights.beside_neck) / 2;
    return straight + 4 * along * (1 - along) * bulge;
}

}  // namespace

void Beam::start(const Stretch& stretch, const Weights& weights, int most_moves) {
    stretch_ = &stretch;
    weights_ = weights;
    const int length = stretch.scene->length();
    head_rank_ = length - 1;
    beside_body_.resize(length);
    for (int stay = 0; stay < length; ++stay)
        beside_body_[stay] = beside_body_at(weights, static_cast<float>(stay) / static_cast<float>(length));
    words_ = stretch.lanes->site_count() / word_bits + 1;
    width_ = std::max(narrowest_beam, beam_budget / words_ / std::max(most_moves, 1));
    moves_ = 0;
    walkers_.assign(1, {.cell = stretch.head});
    footprints_.assign(1, {stretch.head, 0});
    touched_.resize(std::max(touched_.size(), words_));
    std::fill_n(touched_.begin(), words_, 0);
    offer_for_.resize(stretch.lanes->cell_count(), no_offer);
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

inline bool Beam::has_touched(int walker, int site) const {
    const auto bit = static_cast<unsigned>(site);
    return (touched_[walker * words_ + bit / word_bits] >> bit % word_bits & 1U) != 0;
}

inline float Beam::tidiness(int walker, int cell, int tail_rank) const {
    const Terrain::Neighbours& around = stretch_->scene->terrain().neighbours(cell);
    float gain = weights_.beside_wall * static_cast<float>(4 - around.count);
    for (const int next : around) {
        if (next == walkers_[walker].cell) continue;
        if (has_touched(walker, next)) {
            gain += weights_.beside_path;
        } else if (const int rank = stretch_->last_rank[next]; rank >= tail_rank) {
            gain += beside_body_[std::max(0, rank - moves_)];
        }
    }
    return gain;
}

void Beam::try_exit(int walker, int exit_number, const Verdict& verdict) {
    const Stretch& stretch = *stretch_;
    const Walker& from = walkers_[walker];
    const Lanes::Exit& exit = (*stretch.lanes)[from.cell].exits[exit_number];
    const int free_at = stretch.free_at[exit.to];
    if ((free_at > 0 && moves_ < free_at + from.growth) || (moves_ == 1 && exit.to == stretch.behind)) return;

    // The path is held to the rule as a whole, with the head, even if the snake is shorter than it.
    const int tail_rank = std::min(verdict.tail_rank, head_rank_);
    const auto touches = [&](int site) {
        return stretch.last_rank[site] >= tail_rank || has_touched(walker, site);
    };
    if (!stretch.lanes->may_take(from.cell, exit, touches)) return;

    Offer offer{exit.to, walker, from.cost - tidiness(walker, exit.to, tail_rank), verdict.lateness};
    if (!touches(exit.joins)) offer.cost += exit_number == 0 ? weights_.new_junction : weights_.new_block;
    int& place = offer_for_[exit.to];
    if (place == no_offer) {
        place = static_cast<int>(offers_.size());
        offers_.push_back(offer);
    } else if (offer.cost < offers_[place].cost) {
        offers_[place] = offer;
    }
}

void Beam::take_offers() {
    for (const Offer& offer : offers_) offer_for_[offer.cell] = no_offer;
    if (offers_.size() > width_) {
        std::ranges::stable_sort(offers_, {},
                                 [](const Offer& offer) { return std::pair(offer.lateness, offer.cost); });
        offers_.resize(width_);
    }
    next_walkers_.clear();
    next_touched_.resize(std::max(next_touched_.size(), offers_.size() * words_));
    for (const Offer& offer : offers_) {
        std::uint64_t* bits = &next_touched_[next_walkers_.size() * words_];
        std::copy_n(&touched_[offer.walker * words_], words_, bits);
        const Lanes::Lane& lane = (*stretch_->lanes)[offer.cell];
        for (const unsigned site : {offer.cell, lane.block, lane.junction})
            bits[site / word_bits] |= std::uint64_t{1} << site % word_bits;

        const Walker& from = walkers_[offer.walker];
        const int growth = stretch_->has_food[offer.cell] != 0 ? stretch_->scene->rules().growth : 0;
        next_walkers_.push_back({offer.cell, std::min(from.growth + growth, out_of_reach), offer.cost,
                                 static_cast<int>(footprints_.size())});
        footprints_.push_back({offer.cell, from.footprint});
    }
    offers_.clear();
    walkers_.swap(next_walkers_);
    touched_.swap(next_touched_);
}

}  // namespace gridpilot::snake
