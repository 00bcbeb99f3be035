#include "app/base/report_table.h"

#include "app/base/csv_text.h"
#include "app/base/text.h"
#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {

ReportCell ReportCell::ofText(const QString& text, const QString& query)
{
    return {.text = text, .raw = text.toStdString(), .query = query, .isText = true};
}

ReportCell ReportCell::ofCount(Count count, const QString& query)
{
    return {formatCount(count), std::to_string(count), count > 0 ? query : QString()};
}

ReportCell ReportCell::ofShare(Count part, Count whole, const QString& query)
{
    if (whole == 0)
        return {.text = Tr::tr("no record"), .help = Tr::tr("There is no record to take a share of.")};
    const double share = static_cast<double>(part) / static_cast<double>(whole);
    return {formatShare(share), formatNumber(share), part > 0 ? query : QString(),
            Tr::tr("%1 of %2").arg(formatCount(part), formatCount(whole)), share};
}

ReportCell ReportCell::ofCoefficient(std::optional<double> value, const Message& reason)
{
    if (!value)
        return ofMissing(reason);
    return {QLocale().toString(*value, 'f', 4), formatNumber(*value)};
}

ReportCell ReportCell::ofInterval(ShareInterval interval, QString (*format)(double))
{
    return {.text = Tr::tr("%1 – %2").arg(format(interval.low), format(interval.high)),
            .raw = formatNumber(interval.low),
            .rawHigh = formatNumber(interval.high)};
}

ReportCell ReportCell::ofMissing(const Message& reason)
{
    const QString whole = reason.text();
    return {.text = whole.section(':', 0, 0).trimmed(), .help = whole.left(1).toUpper() + whole.mid(1) + '.'};
}

std::string ReportTable::toCsv() const
{
    std::vector<std::vector<std::string>> lines(rows.size() + 1);
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const auto add = [&](const QString& heading, std::string ReportCell::* part) {
            lines[0].push_back(heading.toStdString());
            for (std::size_t row = 0; row < rows.size(); ++row)
                lines[row + 1].push_back(rows[row][column].*part);
        };
        const bool isRange = std::ranges::any_of(rows, [&](const auto& row) { return !row[column].rawHigh.empty(); });
        add(isRange ? Tr::tr("%1: from").arg(columns[column]) : columns[column], &ReportCell::raw);
        if (isRange)
            add(Tr::tr("%1: to").arg(columns[column]), &ReportCell::rawHigh);
    }
    std::string csv(byteOrderMark);
    for (const std::vector<std::string>& line : lines)
        csv += csvLine(line);
    return csv;
}

} // namespace tiebreak
