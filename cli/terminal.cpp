#include "cli/terminal.hpp"

#include <fmt/ranges.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/console.hpp"

namespace gridpilot::cli {
namespace {

bool takes_escapes(std::FILE* stream) {
    return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

bool takes_colour(std::FILE* stream) {
    return takes_escapes(stream) && environment_variable("NO_COLOR").empty();
}

/// A message may quote any path or title, whose control characters would command the terminal.
class PrintableMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override {
        const std::string_view given(message.payload.data(), message.payload.size());
        // Only debug messages have several lines, for their grids.
        const auto parts = message.level < spdlog::level::info ? split(given, '\n') : std::vector{given};
        std::vector<std::string> lines;
        std::ranges::transform(parts, std::back_inserter(lines), printable);
        fmt::format_to(std::back_inserter(line), "{}", fmt::join(lines, "\n"));
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<PrintableMessage>();
    }
};

}  // namespace

void set_verbosity(int level) {
    const auto mode = takes_colour(stderr) ? spdlog::color_mode::always : spdlog::color_mode::never;
    auto logger =
        std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    auto formatter = std::make_unique<spdlog::pattern_formatter>();
    formatter->add_flag<PrintableMessage>('v').set_pattern(level > 0 ? "%T.%e %^%l%$: %v" : "%^%l%$: %v");
    logger->set_formatter(std::move(formatter));
    logger->set_level(level < 0    ? spdlog::level::err
                      : level == 0 ? spdlog::level::info
                      : level == 1 ? spdlog::level::debug
                                   : spdlog::level::trace);
    spdlog::set_default_logger(std::move(logger));
}

bool stdout_takes_escapes() {
    return takes_escapes(stdout);
}

bool stdout_takes_colour() {
    return takes_colour(stdout);
}

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error(ExitCode::bad_input, "The result could not be written; check where the output is sent.");
    }
}

void Progress::show(long long done, long long total, std::string_view detail) {
    using namespace std::chrono_literals;
    static const bool terminal = is_terminal(stderr);
    const auto now = std::chrono::steady_clock::now();
    if (now - last_shown_ < (terminal ? 100ms : 10s) || !spdlog::should_log(spdlog::level::info)) return;
    last_shown_ = now;
    const std::string count = total > 0 ? fmt::format("{}/{}", done, total) : std::to_string(done);
    if (!terminal) {
        spdlog::info("{} {}", count, detail);
        return;
    }
    constexpr int bar_width = 24;
    const std::string filled(total > 0 ? std::min(done, total) * bar_width / total : 0, '#');
    const std::string bar = total > 0 ? fmt::format("[{:<{}}] ", filled, bar_width) : "";
    std::fputs(fmt::format("\r{}{} {}\x1b[K", bar, count, detail).c_str(), stderr);
    on_screen_ = true;
}

void Progress::clear() {
    if (on_screen_) std::fputs("\r\x1b[K", stderr);
    on_screen_ = false;
}

}  // namespace gridpilot::cli
