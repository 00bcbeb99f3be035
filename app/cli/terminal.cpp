#include "app/cli/terminal.h"

#include "app/base/platform.h"
#include "app/base/tr.h"

#include <iostream>

namespace tiebreak::cli {

void printLine(std::string_view text)
{
    std::cout << text << '\n';
}

void finishOutput()
{
    if (!std::cout.flush())
        throw Error(Tr::tr("The output could not be written."));
}

void printError(const QString& message)
{
    std::cerr << "tiebreak-cli: " << printable(message).toStdString() << '\n';
}

void warn(const QString& message)
{
    printError(Tr::tr("warning: %1").arg(message));
}

void inform(const QString& message)
{
    std::cerr << printable(message).toStdString() << '\n';
}

QString printable(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n'; }, u' ');
    return text;
}

QString aligned(const ReportTable& table)
{
    std::vector<QStringList> rows{table.columns};
    QStringList reasons;
    for (const std::vector<ReportCell>& row : table.rows) {
        rows.emplace_back();
        for (const ReportCell& cell : row) {
            rows.back() << cell.text;
            if (cell.raw.empty() && !cell.help.isEmpty() && !reasons.contains(cell.help))
                reasons << cell.help;
        }
    }
    return (QStringList{aligned(rows)} + reasons).join('\n');
}

QString aligned(const std::vector<QStringList>& rows)
{
    constexpr qsizetype widestPadded = 70;
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], std::min(row[at].size(), widestPadded));
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype at = 0; at < row.size(); ++at)
            line += row[at].leftJustified(widths[at]).replace('\n', ' ') + "  ";
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

ProgressLine::~ProgressLine()
{
    if (shown_ > 0)
        std::cerr << "\r\x1b[K";
}

Progress ProgressLine::progress()
{
    if (!platform::standardErrorIsTerminal())
        return {};
    return {{}, [this](double fraction) {
                const int percent = static_cast<int>(fraction * 100);
                if (shown_.exchange(percent) != percent)
                    std::cerr << QString("\r%1 %2%\x1b[K").arg(activity_, QString::number(percent)).toStdString();
            }};
}

} // namespace tiebreak::cli
