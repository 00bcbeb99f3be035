#include "app/output/report/printing.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/output/messages.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QProcess>

namespace tiebreak {
namespace {

std::string runPrinter(const PrintJob& job)
{
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath("tiebreak");
    QProcess printer;
    printer.start(program, {toQString(printingOption)});
    printer.write(job.toBytes());
    printer.closeWriteChannel();
    if (!printer.waitForFinished(-1) || printer.exitStatus() != QProcess::NormalExit || printer.exitCode() != 0) {
        const QString cause = QString::fromUtf8(printer.readAllStandardError()).trimmed();
        throw Error(msg::printingFailed(program, cause.isEmpty() ? printer.errorString() : cause));
    }
    return printer.readAllStandardOutput().toStdString();
}

} // namespace

QByteArray PrintJob::toBytes() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << isPng << title << pages.html << QByteArrayList(pages.plots.begin(), pages.plots.end());
    return bytes;
}

PrintJob PrintJob::fromBytes(const QByteArray& bytes)
{
    PrintJob job;
    QByteArrayList plots;
    QDataStream stream(bytes);
    stream >> job.isPng >> job.title >> job.pages.html >> plots;
    job.pages.plots.assign(plots.begin(), plots.end());
    return job;
}

std::string printToPdf(const Document& document)
{
    return runPrinter({document.title, toPrintableHtml(document)});
}

std::string printFigure(const QByteArray& svg, bool isPng)
{
    return runPrinter({.pages = {.plots = {svg}}, .isPng = isPng});
}

} // namespace tiebreak
