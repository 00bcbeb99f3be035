#include "tests/support/searches.h"

#include "app/base/text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace tiebreak::test {
namespace {

QString wordOfWork(int number)
{
    static const QStringList words{"Alder", "Birch", "Clover", "Dogwood", "Elder",    "Foxglove",
                                   "Gorse", "Hazel", "Ivy",    "Juniper", "Knapweed", "Larch"};
    return words.at(number - 1);
}

} // namespace

QString titleOfWork(int number)
{
    return QString("%1 seedlings on the walls of town %2").arg(wordOfWork(number)).arg(number);
}

QByteArray risOfWorks(const std::vector<int>& numbers)
{
    QString text;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        text +=
            QString(
                "TY  - JOUR\nID  - %1\nTI  - %2\nAU  - %3son, A.\nPY  - 2020\nT2  - Wall Botany\nVL  - 7\nSP  - %4\n"
                "AB  - A made-up abstract.\nER  - \n\n")
                .arg(QString::number(at + 1), titleOfWork(numbers[at]), wordOfWork(numbers[at]),
                     QString::number(10 * numbers[at]));
    }
    return text.toUtf8();
}

QByteArray csvOfWorks(const std::vector<int>& numbers)
{
    QString text = "id,Title,Authors,Year,Journal,Volume,Pages,DOI\n";
    for (const int number : numbers) {
        text += QString("P%1,%2.,%3son A,2020,Wall Bot,7,%4,10.5555/wall.%1\n")
                    .arg(QString::number(number), titleOfWork(number).toUpper(), wordOfWork(number),
                         QString::number(10 * number));
    }
    return text.toUtf8();
}

QString writePdf(const Sandbox& sandbox, const QString& name, const QString& text)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        QPainter(&pdf).drawText(QRect(0, 0, pdf.width(), pdf.height()), Qt::TextWordWrap, text);
    }
    return sandbox.write(name, buffer.data());
}

QString startMadeUpScreening(const Sandbox& sandbox, const QString& screeners)
{
    const QString folder = sandbox.path("walls");
    const CliResult result = cli(
        {"screening", folder, "--start", "--search", sandbox.write("embase.ris", risOfWorks({1, 2, 3, 4, 5})),
         "--search", sandbox.write("pubmed.csv", csvOfWorks({4, 5, 6, 7, 8})), "--screeners", screeners, "--include",
         "Plants on walls", "--exclude", "Letter, comment or news", "--exclude", "Not <b>a</b> wall & no plant"});
    if (result.exitCode != 0)
        qFatal("%s", qPrintable(result.err));
    return folder;
}

std::string leadOfWork(const SnapshotPtr& snapshot, int number)
{
    return idsWhere(snapshot, "-prisma:duplicate,repeat title:" + wordOfWork(number)).value(0).toStdString();
}

} // namespace tiebreak::test
