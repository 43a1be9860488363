#pragma once

#include <fmt/core.h>

// This release has its formatter in the library but does not say so, and every unit that logs would compile
// another copy. That takes over a quarter of such a unit's time.
#if FMT_VERSION == 90100
extern template void fmt::detail::vformat_to(fmt::detail::buffer<char>&, fmt::string_view, fmt::format_args,
                                             fmt::detail::locale_ref);
#endif
