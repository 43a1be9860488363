#pragma once

#include <span>

#include "profiles/profile.hpp"

namespace gridpilot {

/// Whether only the pixels speak for a profile, which must then fit closely. The user vouches for one of
/// their own, and for the only one that a search is given.
inline bool is_presumed(const Profile& profile, std::span<const Profile> searched) {
    return profile.folder.empty() && searched.size() > 1;
}

}  // namespace gridpilot
