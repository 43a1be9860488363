#include "solver/snake/weights.hpp"

#include <initializer_list>

namespace gridpilot::snake {

Weights Tuning::at_fill(float fill) const {
    const bool early = fill < 0.5F;
    const Weights& from = early ? empty : half;
    const Weights& to = early ? half : full;
    const float share = early ? 2 * fill : 2 * fill - 1;
    Weights blend;
    for (const auto weight :
         {&Weights::beside_wall, &Weights::beside_body, &Weights::beside_fresh, &Weights::beside_path,
          &Weights::new_block, &Weights::new_junction, &Weights::outlook, &Weights::wait_cap,
          &Weights::tail_near, &Weights::spare_a, &Weights::spare_b})
        blend.*weight = from.*weight + share * (to.*weight - from.*weight);
    return blend;
}

}  // namespace gridpilot::snake
