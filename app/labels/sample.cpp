#include "app/labels/sample.h"

#include "app/base/json/json.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

#include <array>
#include <numeric>

namespace tiebreak {
namespace {

constexpr std::array<std::string_view, 4> allocationKeys{"proportional", "equal", "neyman", "manual"};

std::uint64_t wholeAt(const Json& object, std::string_view key)
{
    const Json& value = member(object, key);
    return value.is_number_unsigned() ? value.get<std::uint64_t>() : 0;
}

} // namespace

QString asQueryWord(const QString& name)
{
    return name.contains(' ') ? '"' + name + '"' : name;
}

QString keyOf(Allocation allocation)
{
    return toQString(allocationKeys.at(static_cast<std::size_t>(allocation)));
}

std::optional<Allocation> parseAllocation(const QString& key)
{
    const auto* const found = std::ranges::find(allocationKeys, key.toLower().toStdString());
    return found == allocationKeys.end() ? std::nullopt
                                         : std::optional(static_cast<Allocation>(found - allocationKeys.begin()));
}

std::uint64_t Sample::frameSize() const
{
    return std::transform_reduce(strata.begin(), strata.end(), std::uint64_t{0}, std::plus(),
                                 std::mem_fn(&Stratum::size));
}

std::uint64_t Sample::drawn() const
{
    return std::transform_reduce(strata.begin(), strata.end(), std::uint64_t{0}, std::plus(),
                                 std::mem_fn(&Stratum::drawn));
}

QString Sample::query() const
{
    return "sample:" + asQueryWord(name);
}

QString Sample::orderField() const
{
    return "sample." + asQueryWord(name);
}

std::string Membership::toText() const
{
    return tiebreak::toText({{"position", position}, {"stratum", stratum}, {"coders", coders}});
}

Membership Membership::fromText(std::string_view text)
{
    const Json json = parseJson(text);
    return {static_cast<std::uint32_t>(wholeAt(json, "position")), static_cast<std::uint32_t>(wholeAt(json, "stratum")),
            static_cast<unsigned>(wholeAt(json, "coders"))};
}

std::string sampleToText(const Sample& sample)
{
    Json strata = Json::array();
    for (const Stratum& stratum : sample.strata) {
        strata.push_back({{"name", stratum.name.toStdString()},
                          {"query", stratum.query.toStdString()},
                          {"size", stratum.size},
                          {"drawn", stratum.drawn}});
    }
    return toText({{"name", sample.name.toStdString()},
                   {"frame", sample.frame.toStdString()},
                   {"strata", strata},
                   {"seed", sample.seed},
                   {"coders", sample.coders},
                   {"allocation", keyOf(sample.allocation).toStdString()},
                   {"minimum", sample.minimum},
                   {"target", sample.target.toStdString()},
                   {"adopted_from", sample.adoptedFrom.toStdString()},
                   {"date", sample.date.toStdString()},
                   {"questions", sample.questions}});
}

Sample sampleFromText(std::string_view text)
{
    const Json json = parseJson(text);
    Sample sample{.name = wordsAt(json, "name"),
                  .frame = wordsAt(json, "frame"),
                  .seed = wholeAt(json, "seed"),
                  .coders = static_cast<unsigned>(wholeAt(json, "coders")),
                  .allocation = parseAllocation(wordsAt(json, "allocation")).value_or(Allocation::Manual),
                  .minimum = wholeAt(json, "minimum"),
                  .target = wordsAt(json, "target"),
                  .adoptedFrom = wordsAt(json, "adopted_from"),
                  .date = wordsAt(json, "date")};
    for (const Json& stratum : member(json, "strata")) {
        sample.strata.push_back(
            {wordsAt(stratum, "name"), wordsAt(stratum, "query"), wholeAt(stratum, "size"), wholeAt(stratum, "drawn")});
    }
    for (const Json& question : member(json, "questions"))
        sample.questions.push_back(scalarText(question));
    return sample;
}

} // namespace tiebreak
