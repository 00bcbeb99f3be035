#include "app/codebook/codebook_node.h"

#include "app/base/error.h"
#include "app/base/language.h"
#include "app/base/text.h"
#include "app/codebook/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

CodebookNode::CodebookNode(const Json& value, QString path, const Json& translations)
    : value_(&value), path_(std::move(path)), translations_(&translations)
{
}

bool CodebookNode::exists() const
{
    return !value_->is_null();
}

bool CodebookNode::isTrue() const
{
    return *value_ == true;
}

void CodebookNode::fail(const Message& cause) const
{
    throw Error(msg::atCodebookKey(path_, cause));
}

CodebookNode CodebookNode::operator[](std::string_view key) const
{
    return {member(*value_, key), path_.isEmpty() ? toQString(key) : path_ + '.' + toQString(key), *translations_};
}

std::vector<CodebookNode> CodebookNode::items(std::size_t most) const
{
    if (exists() && !value_->is_array())
        fail(msg::mustBeList());
    if (value_->size() > most)
        fail(msg::tooManyEntries(most));
    std::vector<CodebookNode> nodes;
    for (const Json& item : *value_)
        nodes.emplace_back(item, QString("%1[%2]").arg(path_, QString::number(nodes.size())), *translations_);
    return nodes;
}

std::string CodebookNode::text(std::string_view fallback) const
{
    if (value_->is_structured())
        fail(msg::mustBeText());
    return exists() ? scalarText(*value_) : std::string(fallback);
}

std::vector<std::string> CodebookNode::texts() const
{
    std::vector<std::string> all;
    for (const CodebookNode& item : items())
        all.push_back(item.text());
    return all;
}

QStringList CodebookNode::names() const
{
    QStringList all;
    for (const CodebookNode& item : items())
        all << toQString(item.text());
    return all;
}

QString CodebookNode::words(const QString& fallback) const
{
    const std::string written = text(fallback.toStdString());
    const std::string translated = scalarText(member(member(*translations_, language().toStdString()), written));
    return toQString(translated.empty() ? written : translated);
}

QStringList CodebookNode::inAllLanguages(const QString& fallback) const
{
    const std::string written = text(fallback.toStdString());
    QStringList all{toQString(written)};
    for (const Json& translation : *translations_)
        all << wordsAt(translation, written);
    all.removeAll({});
    return all;
}

std::string CodebookNode::uniqueKey(std::set<std::string>& taken) const
{
    const CodebookNode node = value_->is_object() ? (*this)["key"] : *this;
    std::string key = node.text();
    if (key.empty())
        node.fail(msg::keyMissing());
    if (!taken.insert(caseFolded(key)).second)
        node.fail(msg::keyTaken(key));
    return key;
}

} // namespace tiebreak
