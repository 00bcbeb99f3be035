#pragma once

#include "app/base/message.h"
#include "app/base/share_interval.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace tiebreak {

struct ReportCell {
    QString text;
    /// For files: without a locale, a unit or rounding.
    std::string raw;
    /// Matches the records that the cell counts; empty where it counts none.
    QString query;
    QString help;
    std::optional<double> bar;
    std::optional<ShareInterval> interval;
    /// For a range, whose low end is `raw`. A file gives each end a column.
    std::string rawHigh;
    bool isText = false;
    bool isMarked = false;

    static ReportCell ofText(const QString& text, const QString& query = {});
    static ReportCell ofCount(Count count, const QString& query);
    /// As a percentage with a bar.
    static ReportCell ofShare(Count part, Count whole, const QString& query = {});
    /// `reason` says why it is undefined, if it is.
    static ReportCell ofCoefficient(std::optional<double> value, const Message& reason);
};

/// Figures that lead to their records.
struct ReportTable {
    QStringList columns;
    std::vector<std::vector<ReportCell>> rows;

    std::string toCsv() const;
};

} // namespace tiebreak
