#pragma once

#include "app/base/json/json.h"
#include "app/base/message.h"

#include <QStringList>

#include <set>
#include <vector>

namespace tiebreak {

/// A value in a codebook's JSON. Reading it as the wrong type throws an Error that names its path.
class CodebookNode {
public:
    static constexpr std::size_t mostItems = 1000;

    CodebookNode(const Json& value, QString path, const Json& translations);

    const Json& json() const { return *value_; }
    bool exists() const;
    bool isTrue() const;
    [[noreturn]] void fail(const Message& cause) const;

    CodebookNode operator[](std::string_view key) const;
    std::vector<CodebookNode> items(std::size_t most = mostItems) const;

    std::string text(std::string_view fallback = {}) const;
    std::vector<std::string> texts() const;
    QStringList names() const;
    /// Text for the screen, in the language in use if the codebook has it.
    QString words(const QString& fallback = {}) const;
    QStringList inAllLanguages(const QString& fallback) const;
    /// The key of an entry written either as plain text or as an object.
    std::string uniqueKey(std::set<std::string>& taken) const;

private:
    const Json* value_;
    QString path_;
    const Json* translations_;
};

} // namespace tiebreak
