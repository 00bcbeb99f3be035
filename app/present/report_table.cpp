#include "app/present/report_table.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/export/csv_text.h"

#include <QLocale>

namespace tiebreak {

ReportCell ReportCell::ofText(const QString& text, const QString& query)
{
    return {text, text.toStdString(), query};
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
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), &QString::toStdString);
    std::string csv = std::string(csvByteOrderMark) + csvLine(cells);
    for (const std::vector<ReportCell>& row : rows) {
        std::ranges::transform(row, cells.begin(), &ReportCell::raw);
        csv += csvLine(cells);
    }
    return csv;
}

QString formatCount(Count count)
{
    return QLocale().toString(qulonglong{count});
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
