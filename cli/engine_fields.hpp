#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/point.hpp"

namespace gridpilot::cli {

/// The fields of one engine request. A field that is missing or null is nothing; one of the wrong kind is a
/// `bad_input` error that names it.
class RequestFields {
public:
    explicit RequestFields(std::string_view line);
    ~RequestFields();
    RequestFields(const RequestFields&) = delete;
    RequestFields& operator=(const RequestFields&) = delete;

    [[nodiscard]] const nlohmann::json* find(const std::string& name) const;

    [[nodiscard]] std::optional<bool> flag(const std::string& name) const;
    [[nodiscard]] std::optional<int> number(const std::string& name, int least, int most) const;
    /// In lower case.
    [[nodiscard]] std::optional<std::string> choice(const std::string& name,
                                                    const std::vector<std::string>& choices) const;
    [[nodiscard]] std::optional<std::vector<std::string>> rows(const std::string& name) const;
    [[nodiscard]] std::optional<std::vector<Point>> points(const std::string& name) const;

    [[noreturn]] static void refuse(const std::string& name, const std::string& wanted);

    template <typename Value>
    static Value required(std::optional<Value> value, const std::string& name) {
        if (!value) refuse_missing(name);
        return std::move(*value);
    }

private:
    [[noreturn]] static void refuse_missing(const std::string& name);

    std::unique_ptr<nlohmann::json> fields_;
};

}  // namespace gridpilot::cli
