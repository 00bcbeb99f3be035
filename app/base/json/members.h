#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// The members of a small, well-formed JSON object, each with its value still as JSON text. This is several times
/// quicker than a parsed document, and keeps every value exactly as it was written. The text must outlive it.
class Members {
public:
    struct Member {
        std::string key;
        std::string_view value;
    };

    /// If `json` is not an object, there are no members.
    explicit Members(std::string_view json);

    /// The value is "null" if the key is absent. Of repeated keys, the last counts.
    std::string_view operator[](std::string_view key) const;
    bool contains(std::string_view key) const;
    /// Returns the key's value as scalarText() would give it.
    std::string text(std::string_view key) const { return textOf((*this)[key]); }
    static std::string textOf(std::string_view json);

    /// Replaces the key's value, or adds it at the end.
    void set(std::string_view key, std::string_view json);
    void erase(std::string_view key);
    std::string toJson() const;

    auto begin() const { return members_.begin(); }
    auto end() const { return members_.end(); }

private:
    std::vector<Member> members_;
};

/// Makes a JSON string of UTF-8 text.
std::string toJsonString(std::string_view text);

} // namespace tiebreak
