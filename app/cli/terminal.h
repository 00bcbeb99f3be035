#pragma once

#include "app/base/progress.h"
#include "app/base/report_table.h"

#include <atomic>
#include <string_view>

namespace tiebreak::cli {

void printLine(std::string_view text);
/// Throws if standard output did not take everything.
void finishOutput();
void printError(const QString& message);
void warn(const QString& message);
/// Writes to standard error, which leaves standard output to the result.
void inform(const QString& message);

/// Removes the control characters by which a record could steer a terminal. Line ends stay.
QString printable(QString text);
/// Lays the rows out as lines of aligned columns.
QString aligned(const std::vector<QStringList>& rows);
/// Lays the table out, and lists under it why any figure is undefined.
QString aligned(const ReportTable& table);

/// Shows a percentage on standard error while it lives, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(QString activity) : activity_(std::move(activity)) {}
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    Progress progress();

private:
    QString activity_;
    std::atomic<int> shown_ = 0;
};

} // namespace tiebreak::cli
