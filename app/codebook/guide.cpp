#include "app/codebook/guide.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/codebook.h"
#include "app/codebook/codebook_node.h"
#include "app/codebook/messages.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::array<std::string_view, highlightColorCount> colorKeys{"green", "red", "blue", "purple"};

QStringList textsIn(const CodebookNode& node)
{
    QStringList texts;
    for (const CodebookNode& item : node.items(SIZE_MAX))
        texts << toQString(item.text());
    return texts;
}

HighlightList readHighlights(const CodebookNode& node)
{
    const auto* const color = std::ranges::find(colorKeys, node["color"].text(colorKeys.front()));
    if (color == colorKeys.end())
        node["color"].fail(msg::mustBeColor());
    return {toQString(node["label"].text()), static_cast<HighlightColor>(color - colorKeys.begin()),
            textsIn(node["words"])};
}

Json textsToJson(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

} // namespace

Guide readGuide(const CodebookNode& node)
{
    Guide guide{toQString(node["instructions"].text())};
    for (const CodebookNode& item : node["highlights"].items())
        guide.highlights.push_back(readHighlights(item));
    for (const auto& question : node["classes"].json().items()) {
        for (const auto& item : question.value().items()) {
            const CodebookNode entry = node["classes"][question.key()][item.key()];
            guide.classes[{question.key(), item.key()}] = {toQString(entry["definition"].text()),
                                                           textsIn(entry["examples"])};
        }
    }
    return guide;
}

Json guideToJson(const Guide& guide)
{
    Json json = Json::object();
    if (!guide.instructions.isEmpty())
        json["instructions"] = guide.instructions.toStdString();
    for (const HighlightList& list : guide.highlights) {
        json["highlights"].push_back({{"label", list.label.toStdString()},
                                      {"color", colorKeys[static_cast<std::size_t>(list.color)]},
                                      {"words", textsToJson(list.words)}});
    }
    for (const auto& [keys, entry] : guide.classes) {
        if (!entry.definition.isEmpty())
            json["classes"][keys.first][keys.second]["definition"] = entry.definition.toStdString();
        if (!entry.examples.isEmpty())
            json["classes"][keys.first][keys.second]["examples"] = textsToJson(entry.examples);
    }
    return json;
}

Guide inCurrentNames(const Codebook& codebook, Guide guide)
{
    for (const auto& [keys, entry] : std::exchange(guide.classes, {})) {
        const std::optional<QuestionIndex> index = codebook.findQuestion(keys.first);
        const std::optional<ClassIndex> at = index ? codebook.questions[*index].findClass(keys.second) : std::nullopt;
        if (!index || !at) {
            guide.classes[keys] = entry;
            continue;
        }
        const AnswerClass& item = codebook.questions[*index].classes[*at];
        ClassGuide& current = guide.classes[{codebook.questions[*index].key, item.key}];
        current.examples << entry.examples;
        if (!item.isRedefined && !item.past.tookIn(keys.second))
            current.definition = entry.definition;
    }
    return guide;
}

std::vector<HighlightList> withEveryColor(std::vector<HighlightList> lists)
{
    const std::array<QString, highlightColorCount> labels{Tr::tr("For"), Tr::tr("Against"), Tr::tr("Blue"),
                                                          Tr::tr("Purple")};
    for (std::size_t at = 0; at < labels.size(); ++at) {
        if (const auto color = static_cast<HighlightColor>(at);
            std::ranges::count(lists, color, &HighlightList::color) == 0)
            lists.push_back({labels[at], color});
    }
    std::ranges::stable_sort(lists, {}, &HighlightList::color);
    return lists;
}

std::vector<HighlightList> withWordIn(std::vector<HighlightList> lists, std::size_t list, const QString& word)
{
    for (HighlightList& one : lists)
        one.words.removeIf([&](const QString& listed) { return listed.compare(word, Qt::CaseInsensitive) == 0; });
    lists[list].words << word;
    std::erase_if(lists, [](const HighlightList& one) { return one.words.isEmpty(); });
    return lists;
}

QStringList splitWords(const QString& typed)
{
    static const QRegularExpression separator("[,;\n]");
    QStringList words;
    for (const QString& word : typed.split(separator))
        words << word.simplified();
    words.removeAll({});
    words.removeDuplicates();
    return words;
}

} // namespace tiebreak
