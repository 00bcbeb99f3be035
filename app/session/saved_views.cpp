#include "app/session/saved_views.h"

#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::string_view viewPrefix = "view:";

} // namespace

std::map<QString, ViewSpec> savedViews(const ReviewState& state)
{
    std::map<QString, ViewSpec> views;
    for (const auto& [key, value] : state.settings) {
        if (!key.starts_with(viewPrefix) || value.empty())
            continue;
        const Json json = parseJson(value);
        views[toQString(key.substr(viewPrefix.size()))] = {toQString(scalarText(member(json, "query"))),
                                                           toQString(scalarText(member(json, "sort"))),
                                                           member(json, "descending") == true};
    }
    return views;
}

void saveView(Review& review, const QString& name, const std::optional<ViewSpec>& view)
{
    review.setSetting(std::string(viewPrefix) + name.toStdString(), view ? toText({{"query", view->query.toStdString()},
                                                                                   {"sort", view->sort.toStdString()},
                                                                                   {"descending", view->descending}})
                                                                         : std::string());
}

} // namespace tiebreak
