#include "app/review/store/merge_step.h"

#include "app/base/json/json_writer.h"
#include "app/base/json/members.h"
#include "app/labels/entry.h"

#include <charconv>

namespace tiebreak {

std::string mergeStepsToText(const std::vector<MergeStep>& steps)
{
    std::string text;
    JsonWriter json(text);
    for (const MergeStep& step : steps) {
        json.open('{').key("record").text(std::to_string(step.record));
        json.key("rater").text(step.raterId);
        json.key("revision").integer(step.revision);
        if (step.earlierRevision > 0)
            json.key("earlier_revision").integer(step.earlierRevision);
        if (!step.earlierEntry.empty())
            json.key("earlier_entry").raw(step.earlierEntry);
        json.close('}');
        text += '\n';
    }
    return text;
}

std::vector<MergeStep> mergeStepsFromText(std::string_view text)
{
    std::vector<MergeStep> steps;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const Members line(text.substr(0, end));
        MergeStep& step = steps.emplace_back(
            MergeStep{0, line.text("rater"), readRevision(line["revision"]), readRevision(line["earlier_revision"])});
        const std::string key = line.text("record");
        std::from_chars(key.data(), key.data() + key.size(), step.record);
        if (line.contains("earlier_entry"))
            step.earlierEntry = line["earlier_entry"];
        text.remove_prefix(end + 1);
    }
    return steps;
}

} // namespace tiebreak
