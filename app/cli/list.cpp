#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"
#include "app/query/syntax.h"
#include "app/query/view.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

Json scalarOf(const Field& field, const std::string& value)
{
    if (field.kind == ValueKind::Boolean)
        return parseBoolean(value) == true;
    const auto number = field.kind == ValueKind::Number ? parseNumber(value) : std::nullopt;
    if (!number)
        return value;
    const bool isWhole = *number == std::trunc(*number) && std::abs(*number) < 0x1p53;
    return isWhole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

Json jsonOf(const Field& field, Row row)
{
    const Values values = field.values(row);
    if (values.empty())
        return field.role == FieldRole::Splits || field.role == FieldRole::Curators ? Json::array() : Json();
    if (!field.isList)
        return scalarOf(field, values.front());
    Json list = Json::array();
    for (const std::string& value : values) {
        if (field.role != FieldRole::Answer || value != noClass)
            list.push_back(scalarOf(field, value));
    }
    return list;
}

void printJson(const QStringList& names, const std::vector<Field>& fields, std::span<const Row> rows)
{
    for (const Row row : rows) {
        Json object = Json::object();
        for (qsizetype at = 0; at < names.size(); ++at)
            object[names[at].toStdString()] = jsonOf(fields[at], row);
        printLine(toText(object));
    }
}

void printTable(const QStringList& names, const std::vector<Field>& fields, std::span<const Row> rows)
{
    // Columns are aligned a page at a time, so that millions of rows need not be held in memory.
    constexpr std::size_t pageSize = 10000;
    std::vector<QStringList> page{names};
    const auto flush = [&] { printLine(printable(aligned(std::exchange(page, {}))).toStdString()); };
    for (const Row row : rows) {
        if (page.size() == pageSize)
            flush();
        QStringList& cells = page.emplace_back();
        for (const Field& field : fields)
            cells << toQString(field.text(row));
    }
    flush();
}

QStringList fieldNames(const Invocation& invocation, const SnapshotPtr& snapshot)
{
    QStringList names = invocation.names("fields");
    if (!names.isEmpty())
        return names;
    names = defaultColumns(snapshot);
    names.removeIf([](const QString& name) { return name == "id" || name == "title"; });
    return QStringList{"id"} + names + QStringList{"title"};
}

void runList(const Invocation& invocation)
{
    const std::uint64_t limit = invocation.isSet("limit") ? invocation.wholeNumber("limit") : UINT64_MAX;
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const QStringList names = fieldNames(invocation, snapshot);
    std::vector<Field> fields;
    for (const QString& name : names)
        fields.push_back(findField(snapshot, name));

    const View view(snapshot, invocation.view(), {});
    const auto rows = std::span(view.rows).first(std::min<std::uint64_t>(limit, view.rows.size()));
    if (invocation.isSet("count"))
        printLine(std::to_string(rows.size()));
    else
        (invocation.isSet("json") ? printJson : printTable)(names, fields, rows);
}

} // namespace

Command listCommand()
{
    return {"list",
            Tr::tr("Print records as a table."),
            {"SOURCE"},
            viewOptions() +
                QList<QCommandLineOption>{{"limit", Tr::tr("Print at most this many."), "N"},
                                          {"fields", Tr::tr("The fields to print, separated by commas."), "FIELDS"},
                                          {"count", Tr::tr("Print only the number of records.")}},
            runList,
            Tr::tr("one object a line, keyed by the fields as typed")};
}

} // namespace tiebreak::cli
