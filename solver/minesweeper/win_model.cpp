#include "solver/minesweeper/win_model.hpp"

#include <cmath>

namespace gridpilot::minesweeper {
namespace {

template <std::size_t Count>
std::array<float, Count> rectified(std::array<float, Count> values) {
    for (float& value : values) value = value > 0 ? value : 0;
    return values;
}

}  // namespace

WinModel::Stages WinModel::run(const PositionFeatures& features) const {
    Stages stages;
    stages.first = rectified(first.apply(features.values));
    stages.second = rectified(second.apply(stages.first));
    stages.sum = last.apply(stages.second)[0];
    // An S-curve from a square root, which unlike `exp` rounds the same way everywhere.
    stages.win_chance =
        features.fifty_fifty_survival * (1 + stages.sum / std::sqrt(1 + stages.sum * stages.sum)) / 2;
    return stages;
}

const WinModel& fitted_win_model() {
    static constexpr WinModel model{
#include "solver/minesweeper/win_model.inc"
    };
    return model;
}

}  // namespace gridpilot::minesweeper
