#include "app/labels/splice.h"

#include "app/base/error.h"
#include "app/base/json/json.h"
#include "app/base/json/members.h"
#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/labels/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

struct Layout {
    JsonStyle style;
    /// The indentation of the record's keys.
    std::string margin;

    std::string lineStart(std::size_t depth) const
    {
        return style.newline.empty() ? std::string() : style.newline + margin + (depth > 0 ? style.indent : "");
    }
    std::string separator(std::size_t depth) const
    {
        return ',' + (style.newline.empty() ? style.afterComma : lineStart(depth));
    }
};

std::string_view afterLast(std::string_view text, char mark)
{
    return text.substr(text.rfind(mark) + 1);
}

Layout layoutOf(std::string_view record, const std::vector<Child>& members)
{
    Layout layout;
    // Escapes are safe in any encoding, and a record that is all ASCII most likely uses them already.
    layout.style.asciiOnly = isAscii(record) || !isUtf8(record);
    const Child& first = members.front();
    layout.style.afterColon = record[first.value.begin - 1] == ' ' ? " " : "";
    layout.style.afterComma = layout.style.afterColon;
    const std::string_view lead = record.substr(0, first.key.begin);
    if (lead.find('\n') == notFound) {
        if (members.size() > 1)
            layout.style.afterComma = record[members[1].key.begin - 1] == ' ' ? " " : "";
        return layout;
    }
    layout.style.newline = lead.find("\r\n") == notFound ? "\n" : "\r\n";
    layout.margin = afterLast(lead, '\n');
    const std::size_t outer = afterLast(record.substr(members.back().value.end), '\n').size() - 1;
    layout.style.indent = layout.margin.substr(std::min(outer, layout.margin.size()));
    return layout;
}

bool isLabelsKey(std::string_view key)
{
    return key == R"("direct_labels")" || (key.find('\\') != notFound && parseJson(key) == "direct_labels");
}

void setEntry(std::string& list, const std::string& raterId, const LabelPtr& label, const Layout& layout)
{
    const std::string entry = label ? restyled(label->json, layout.style, layout.margin + layout.style.indent) : "";
    bool placed = !label;
    const std::vector<Child> items = childrenOf(list, 0);
    std::size_t remaining = items.size();
    // Work from the end, so that earlier positions stay valid. A rater's repeated entries become one.
    for (std::size_t at = items.size(); at-- > 0;) {
        const ByteRange item = items[at].value;
        if (asUtf8(Members(item.in(list)).text("model")) != raterId)
            continue;
        if (!std::exchange(placed, true))
            list.replace(item.begin, item.end - item.begin, entry);
        else if (--remaining == 0)
            list = "[]";
        else if (at > 0)
            list.erase(items[at - 1].value.end, item.end - items[at - 1].value.end);
        else
            list.erase(item.begin, skipSpace(list, list.find(',', item.end) + 1) - item.begin);
    }
    if (placed)
        return;
    if (items.empty())
        list = '[' + layout.lineStart(1) + entry + layout.lineStart(0) + ']';
    else
        list.insert(items.back().value.end, layout.separator(1) + entry);
}

} // namespace

Spliced spliceLabels(std::string_view record, const RecordLabels& labels, std::initializer_list<WriteState> states)
{
    const std::vector<Child> members = childrenOf(record, 0);
    if (members.empty())
        throw Error(msg::cannotSpliceEmptyRecord());
    const Layout layout = layoutOf(record, members);
    // Where a key is repeated, readers take the last.
    const auto existing = std::find_if(members.rbegin(), members.rend(),
                                       [&](const Child& child) { return isLabelsKey(child.key.in(record)); });
    const bool exists = existing != members.rend();

    Spliced spliced{std::string(record), std::string(exists ? existing->value.in(record) : "null"),
                    members.size() + (exists ? 0 : 1)};
    if (spliced.labels == "null" || spliced.labels == "NaN")
        spliced.labels = "[]";
    if (!spliced.labels.starts_with('['))
        throw Error(msg::cannotSpliceIntoNonList());
    for (const LabelSlot& slot : labels.slots) {
        if (std::ranges::count(states, slot.writeState()) > 0)
            setEntry(spliced.labels, slot.raterId, slot.current(), layout);
    }

    if (exists) {
        spliced.record.replace(existing->value.begin, existing->value.end - existing->value.begin, spliced.labels);
    } else {
        spliced.record.insert(members.back().value.end,
                              layout.separator(0) + R"("direct_labels":)" + layout.style.afterColon + spliced.labels);
    }
    return spliced;
}

} // namespace tiebreak
