#include "app/review/guide_commands.h"

#include "app/base/hash.h"
#include "app/codebook/codebook_node.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

std::string hashOfGuide(const Guide& guide)
{
    return toHex(hashBytes(toText(guideToJson(guide))));
}

} // namespace

void SetGuide::applyTo(Transaction& transaction) const
{
    transaction.set(
        EventType::Guide, {},
        toText({{"replaces", hashOfGuide(transaction.stateBefore().unamended->guide)}, {"guide", guideToJson(guide)}}));
}

std::shared_ptr<const Guide> editedGuide(const Settings& settings, const CodebookChoice& choice,
                                         const Codebook& amended)
{
    const std::string body = settings.value(EventType::Guide);
    if (body.empty())
        return nullptr;
    const Json stored = parseJson(body);
    const Guide& own = choice.codebook->guide;
    if (choice.builtIn.isEmpty() && own != Guide() && member(stored, "replaces") != hashOfGuide(own))
        return nullptr;
    return std::make_shared<const Guide>(inCurrentNames(amended, readGuide(CodebookNode(stored, {}, stored)["guide"])));
}

} // namespace tiebreak
