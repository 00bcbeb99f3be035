#include "app/output/report/html.h"

#include "app/base/language.h"
#include "app/base/tr.h"
#include "app/output/report/plot_svg.h"

#include <QLocale>

namespace tiebreak {
namespace {

constexpr const char* sharedStyle = R"(
h1, h2, h3 { color: #17324d; }
th { background-color: #e9eef4; }
th, td { padding: 3px 7px; border-bottom: 1px solid #d5dbe1; vertical-align: top; }
table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }
.note { color: #525c66; font-size: small; }
.caution { background-color: #fdf1d6; }
)";

constexpr const char* browserStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2228; background: #fff; max-width: 62em; margin: 2em auto; padding: 0 1em; }
h2 { border-bottom: 1px solid #d5dbe1; margin-top: 1.8em; }
table { font-size: 14px; font-variant-numeric: tabular-nums; }
td[align=right] { white-space: nowrap; }
svg { max-width: 100%; height: auto; }
.caution { padding: 0.4em 0.8em; border-left: 4px solid #c98a00; }
@media print { tr, svg { break-inside: avoid; } h2, h3 { break-after: avoid; } }
)";

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

bool isNumeric(const ReportTable& table, qsizetype column)
{
    return std::ranges::none_of(table.rows, [&](const auto& row) { return row[column].isText; });
}

class HtmlWriter {
public:
    explicit HtmlWriter(bool isForQt) : isForQt_(isForQt) {}

    void operator()(const Document::Heading& heading)
    {
        result.html += QString("<h%1>%2</h%1>\n").arg(QString::number(heading.level + 1), escaped(heading.text));
    }

    void operator()(const Document::Paragraph& paragraph)
    {
        static const QStringList classes{"plain", "note", "caution"};
        result.html += QString("<p class=\"%1\">%2</p>\n")
                           .arg(classes[static_cast<int>(paragraph.style)], escaped(paragraph.text));
    }

    void operator()(const Document::List& list)
    {
        result.html += "<ul>\n";
        for (const QString& item : list.items)
            result.html += "<li>" + escaped(item) + "</li>\n";
        result.html += "</ul>\n";
    }

    void operator()(const ReportTable& table)
    {
        QStringList reasons;
        QStringList sides;
        QString& html = result.html;
        html += isForQt_ ? QString("<table style=\"font-size: small\"><thead><tr>") : QString("<table><thead><tr>");
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            sides << (isNumeric(table, column) ? QString("right") : QString("left"));
            html += QString("<th align=\"%1\">%2</th>").arg(sides.back(), escaped(table.columns[column]));
        }
        html += "</tr></thead>\n";
        for (const std::vector<ReportCell>& row : table.rows) {
            html += "<tr>";
            for (qsizetype column = 0; column < table.columns.size(); ++column)
                html += QString("<td align=\"%1\">%2</td>").arg(sides[column], cellText(row[column], reasons));
            html += "</tr>\n";
        }
        html += "</table>\n";
        for (qsizetype at = 0; at < reasons.size(); ++at)
            reasons[at] = QString("<sup>%1</sup> %2").arg(QString::number(at + 1), escaped(reasons[at]));
        if (!reasons.isEmpty())
            html += "<p class=\"note\">" + reasons.join(' ') + "</p>\n";
    }

    void operator()(const Document::Plot& plot)
    {
        const QString svg = plotSvg(plot);
        result.html += "<p>" + (isForQt_ ? QString("<img src=\"plot:%1\">").arg(result.plots.size()) : svg) + "</p>\n";
        result.plots.push_back(svg.toUtf8());
    }

    PrintableHtml result;

private:
    /// Paper has no tooltips, so the reason why a figure is missing becomes a footnote.
    static QString cellText(const ReportCell& cell, QStringList& reasons)
    {
        if (!cell.raw.empty() || cell.help.isEmpty())
            return escaped(cell.text);
        if (!reasons.contains(cell.help))
            reasons << cell.help;
        return QString("%1<sup>%2</sup>").arg(escaped(cell.text), QString::number(reasons.indexOf(cell.help) + 1));
    }

    bool isForQt_;
};

PrintableHtml writeHtml(const Document& document, bool isForQt)
{
    HtmlWriter writer(isForQt);

    writer.result.html =
        QString("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2</title>\n<style>%3%4</style>\n"
                "</head>\n<body>\n<h1>%2</h1>\n")
            .arg(language(), escaped(document.title), QString::fromLatin1(sharedStyle),
                 QString::fromLatin1(isForQt ? "" : browserStyle));
    for (const auto& block : document.blocks)
        std::visit(writer, block);
    writer.result.html += "</body>\n</html>\n";
    return writer.result;
}

} // namespace

std::string toHtml(const Document& document)
{
    return writeHtml(document, false).html.toStdString();
}

PrintableHtml toPrintableHtml(const Document& document)
{
    return writeHtml(document, true);
}

} // namespace tiebreak
