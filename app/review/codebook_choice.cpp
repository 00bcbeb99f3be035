#include "app/review/codebook_choice.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/codebook_reader.h"
#include "app/metacan/policy.h"
#include "app/records/indexer.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::string_view textKey = "codebook";
constexpr std::string_view builtInKey = "codebook_built_in";

CodebookChoice find(const QString& source, const QString& givenPath, const ReviewContents& stored)
{
    if (!givenPath.isEmpty())
        return {readCodebook(givenPath)};
    const QString storedName = toQString(stored.setting(builtInKey));
    if (CodebookPtr codebook = builtInCodebook(storedName))
        return {std::move(codebook), storedName};
    if (const std::string text = stored.setting(textKey); !text.empty())
        return {parseCodebook(text, Tr::tr("The review file"))};
    if (const QString beside = source + ".codebook.json"; QFileInfo::exists(beside))
        return {readCodebook(beside)};

    constexpr std::size_t sampled = 50;
    const bool isMetacan = std::ranges::any_of(
        firstRecords(source, sampled), [](const std::string& record) { return metacan::fits(parseJson(record)); });
    const QString name = isMetacan ? toQString(metacan::name) : QString("screening");
    return {builtInCodebook(name), name};
}

} // namespace

void CodebookChoice::storeIn(ReviewContents& contents) const
{
    contents.settings[std::string(textKey)] = codebook->text;
    contents.settings[std::string(builtInKey)] = builtIn.toStdString();
}

CodebookChoice chooseCodebook(const QString& source, const QString& givenPath, const ReviewContents& stored)
{
    CodebookChoice choice = find(source, givenPath, stored);
    const std::string& policy = choice.codebook->policy;
    if (policy == metacan::name)
        choice.policy = &metacan::policy();
    else if (!policy.empty())
        throw Error(
            Tr::tr("The codebook names the policy “%1”, which this Tiebreak does not have.").arg(toQString(policy)));
    return choice;
}

} // namespace tiebreak
