#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tiebreak {

/// Appends compact JSON to a string, for output that is too large to build as a document first. Text must be UTF-8.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    JsonWriter& key(std::string_view name);
    JsonWriter& open(char bracket);
    void close(char bracket) { out_ += bracket; }

    void text(std::string_view value);
    void textOrNull(std::string_view value) { value.empty() ? null() : text(value); }
    void number(float value);
    void integer(std::uint64_t value) { raw(std::to_string(value)); }
    void boolean(bool value) { raw(value ? "true" : "false"); }
    void null() { raw("null"); }
    void raw(std::string_view json);

private:
    std::string& out_;
};

} // namespace tiebreak
