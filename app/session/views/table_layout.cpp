#include "app/session/views/table_layout.h"

#include "app/base/text.h"
#include "app/query/catalog.h"
#include "app/query/syntax.h"

#include <numeric>

namespace tiebreak {

QStringList usualColumns(const SnapshotPtr& snapshot)
{
    const Codebook& codebook = snapshot->codebook();
    const Question& question = codebook.questions[codebook.displayOrder.front()];
    const QString first = quoted(toQString(question.key));
    QStringList names = defaultColumns(snapshot);
    const auto firstOfTeachers = std::ranges::find_if(names, [](const QString& name) { return name.endsWith("@*"); });
    if (firstOfTeachers != names.end() && !names.contains(first + "@*"))
        names.insert(firstOfTeachers, first + "@*");

    const std::vector<Rater> raters = snapshot->raters();
    if (std::ranges::count(raters, RaterKind::Curator, &Rater::kind) < 2)
        names.removeAll(first + "@final");
    QStringList ofLabels;
    const auto withEarlier = std::ranges::find_if(
        codebook.displayOrder, [&](QuestionIndex index) { return !codebook.questions[index].earlierPath.empty(); });
    if (withEarlier != codebook.displayOrder.end())
        ofLabels << quoted(toQString(codebook.questions[*withEarlier].key)) + "@earlier";
    if (!snapshot->isForAdjudicator)
        ofLabels << "answers@me";
    for (const QString& name : std::as_const(ofLabels)) {
        if (!names.contains(name) && tryField(snapshot, name))
            names.insert(names.endsWith("gap") ? names.size() - 1 : names.size(), name);
    }
    return names;
}

std::optional<int> rankOfColumn(const Field& field, std::size_t position)
{
    constexpr int tier = 1000;
    if (field.role == FieldRole::Status || field.isProse)
        return std::nullopt;
    const int importance =
        field.role == FieldRole::Summary ? 2 : static_cast<int>(field.question && field.kind == ValueKind::Text);
    return importance * tier - static_cast<int>(position);
}

std::vector<int> fitWidths(std::vector<ColumnWish> columns, int room)
{
    const auto total = [&](int ColumnWish::* width) {
        return std::transform_reduce(columns.begin(), columns.end(), 0, std::plus(), std::mem_fn(width));
    };
    const auto rankOf = [](const ColumnWish& column) { return column.rank.value_or(INT_MAX); };
    while (!columns.empty() && total(&ColumnWish::narrowest) > room) {
        ColumnWish& least = *std::ranges::min_element(columns, {}, rankOf);
        if (!least.rank)
            break;
        least = {};
    }
    const int give = total(&ColumnWish::natural) - total(&ColumnWish::narrowest);
    const double kept =
        give == 0 ? 1 : std::clamp(static_cast<double>(room - total(&ColumnWish::narrowest)) / give, 0.0, 1.0);
    std::vector<int> widths(columns.size());
    std::ranges::transform(columns, widths.begin(), [&](const ColumnWish& column) {
        return column.narrowest + static_cast<int>(kept * (column.natural - column.narrowest));
    });
    if (const auto elastic = std::ranges::find_if(columns, &ColumnWish::isElastic); elastic != columns.end())
        widths[elastic - columns.begin()] += std::max(0, room - std::reduce(widths.begin(), widths.end()));
    return widths;
}

} // namespace tiebreak
