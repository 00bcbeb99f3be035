#include "app/output/report/plot_svg.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/output/report/svg.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace tiebreak {

std::vector<double> shareTicks(const std::vector<EstimateLine>& lines)
{
    double highest = 0;
    for (const EstimateLine& line : lines)
        highest = std::max(highest, line.estimate.leadingInterval() ? line.estimate.leadingInterval()->high : 0);
    return shareTicks(highest);
}

std::vector<double> shareTicks(double highest)
{
    constexpr int mostSteps = 5;
    highest = highest > 0 ? highest : 1;
    const double decade = std::pow(10, std::floor(std::log10(highest / mostSteps)));
    double step = 10 * decade;
    for (const double factor : {5, 2, 1})
        step = factor * decade * mostSteps >= highest * (1 - 1e-9) ? factor * decade : step;
    std::vector<double> ticks{0};
    while (ticks.back() < highest * (1 - 1e-9))
        ticks.push_back(step * static_cast<double>(ticks.size()));
    return ticks;
}

QString plotSvg(const Document::Plot& plot)
{
    constexpr int width = 620;
    constexpr int left = 230;
    constexpr int plotWidth = 368;
    constexpr int top = 26;
    constexpr int rowHeight = 20;
    constexpr qsizetype longestLabel = 34;
    const QString ink = "#1c2228";
    const QString muted = "#525c66";
    const QString accent = "#0b6aa8";
    const QString end = "end";
    const int bottom = top + rowHeight * static_cast<int>(plot.lines.size());
    const std::vector<double> ticks = shareTicks(plot.lines);
    const auto xOf = [&](double share) { return left + std::round(10 * plotWidth * share / ticks.back()) / 10; };

    QString text;
    QXmlStreamWriter svg(&text);
    openDrawing(svg, width, bottom + 22, plot.title);
    writeElement(svg, "text", {{"x", 0}, {"y", 14}, {"fill", ink}, {"font-weight", QString("bold")}}, plot.title);
    for (const double tick : ticks) {
        writeElement(
            svg, "line",
            {{"x1", xOf(tick)}, {"x2", xOf(tick)}, {"y1", top}, {"y2", bottom}, {"stroke", QString("#d5dbe1")}});
        writeElement(svg, "text",
                     {{"x", xOf(tick)}, {"y", bottom + 15}, {"fill", muted}, {"text-anchor", QString("middle")}},
                     formatTick(tick));
    }
    int y = top + rowHeight / 2;
    for (const auto& [label, estimate] : plot.lines) {
        writeElement(svg, "text", {{"x", left - 10}, {"y", y + 4}, {"fill", ink}, {"text-anchor", end}},
                     elided(label, longestLabel));
        if (estimate.value && estimate.leadingInterval()) {
            writeElement(svg, "line",
                         {{"x1", xOf(estimate.leadingInterval()->low)},
                          {"x2", xOf(estimate.leadingInterval()->high)},
                          {"y1", y},
                          {"y2", y},
                          {"stroke", accent},
                          {"stroke-width", 2}});
            writeElement(svg, "circle", {{"cx", xOf(*estimate.value)}, {"cy", y}, {"r", 4}, {"fill", accent}});
        } else {
            writeElement(svg, "text", {{"x", left + 6}, {"y", y + 4}, {"fill", muted}},
                         ReportCell::ofMissing(estimate.undefinedReason).text);
        }
        y += rowHeight;
    }
    svg.writeEndElement();
    return text;
}

} // namespace tiebreak
