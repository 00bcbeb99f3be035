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
    /// The value as files get it, without a locale, a unit or rounding.
    std::string raw;
    /// The query for the records that the cell counts. It is empty if the cell is not a count of records.
    QString query;
    QString help;
    std::optional<double> bar;
    std::optional<ShareInterval> interval;
    /// The high end of a range, whose low end is `raw`. Files give each end a column.
    std::string rawHigh;
    bool isText = false;
    bool isMarked = false;

    static ReportCell ofText(const QString& text, const QString& query = {});
    static ReportCell ofCount(Count count, const QString& query);
    /// Makes a cell that shows a percentage with a bar.
    static ReportCell ofShare(Count part, Count whole, const QString& query = {});
    static ReportCell ofCoefficient(std::optional<double> value, const Message& reason);
    static ReportCell ofInterval(ShareInterval interval, QString (*format)(double));
    /// Stands for a figure that does not exist. The cell shows the reason up to its colon, and all of it as its help.
    static ReportCell ofMissing(const Message& reason);
};

/// A table of figures, in which a cell can carry the query for the records that it counts.
struct ReportTable {
    QStringList columns;
    std::vector<std::vector<ReportCell>> rows;

    std::string toCsv() const;
};

} // namespace tiebreak
