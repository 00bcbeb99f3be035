#include "app/present/report_table.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/formats/csv_text.h"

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
        return {.text = Tr::tr("undefined"), .help = Tr::tr("There is no record to take a share of.")};
    const double share = static_cast<double>(part) / static_cast<double>(whole);
    return {formatShare(share), formatNumber(share), part > 0 ? query : QString(),
            Tr::tr("%1 of %2").arg(formatCount(part), formatCount(whole)), share};
}

ReportCell ReportCell::ofCoefficient(std::optional<double> value, const QString& reason)
{
    if (!value)
        return {.text = Tr::tr("undefined"), .help = Tr::tr("Undefined: %1.").arg(reason)};
    return {QLocale().toString(*value, 'f', 4), formatNumber(*value)};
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
    std::string csv(csvByteOrderMark);
    for (const std::vector<std::string>& line : lines)
        csv += csvLine(line);
    return csv;
}

QString formatCount(Count count)
{
    return QLocale().toString(qulonglong{count});
}

QString formatPreciseShare(double share)
{
    constexpr int mostDecimals = 5;
    const double margin = 100 * std::min(share, 1 - share);
    const int decimals =
        margin <= 0 ? 0 : std::clamp(1 - static_cast<int>(std::floor(std::log10(margin))), 1, mostDecimals);
    return Tr::tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals));
}

QString formatShare(double share)
{
    const auto percent = [](double value) {
        return Tr::tr("%1%").arg(QLocale().toString(100 * value, 'f', value == 0 || value == 1 ? 0 : 1));
    };
    if (share > 0 && share < 0.0005)
        return '<' + percent(0.001);
    return share < 1 && share >= 0.9995 ? '>' + percent(0.999) : percent(share);
}

} // namespace tiebreak
