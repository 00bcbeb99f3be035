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
    Assignment assignment{.name = wordsAt(json, "name"),
                          .frame = wordsAt(json, "frame"),
                          .overlap = wordsAt(json, "overlap").toUInt(),
                          .seed = wordsAt(json, "seed").toULongLong(),
                          .isBlind = member(json, "blind") != false,
                          .sampleKey = wordsAt(json, "sample").toStdString(),
                          .time = wordsAt(json, "time").toStdString()};
    for (const Json& coder : member(json, "coders"))
        assignment.coders.push_back(scalarText(coder));
    return assignment;
}

} // namespace tiebreak
