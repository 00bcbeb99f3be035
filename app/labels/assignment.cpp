#include "app/labels/assignment.h"

#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/labels/sample.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

QString Assignment::field() const
{
    return "assigned." + asQueryWord(name);
}

std::string Assignment::toText() const
{
    return tiebreak::toText({{"name", name.toStdString()},
                             {"frame", frame.toStdString()},
                             {"coders", coders},
                             {"overlap", overlap},
                             {"seed", seed},
                             {"blind", isBlind},
                             {"sample", sampleKey},
                             {"time", time}});
}

Assignment Assignment::fromText(std::string_view text)
{
    const Json json = parseJson(text);
    const auto at = [&](std::string_view key) { return toQString(scalarText(member(json, key))); };
    Assignment assignment{.name = at("name"),
                          .frame = at("frame"),
                          .overlap = at("overlap").toUInt(),
                          .seed = at("seed").toULongLong(),
                          .isBlind = member(json, "blind") != false,
                          .sampleKey = at("sample").toStdString(),
                          .time = at("time").toStdString()};
    for (const Json& coder : member(json, "coders"))
        assignment.coders.push_back(scalarText(coder));
    return assignment;
}

} // namespace tiebreak
