#include "app/output/prisma/flow_figure.h"

#include "app/base/tr.h"
#include "app/output/report/svg.h"

namespace tiebreak {
namespace {

struct FigureBox {
    struct Line {
        QString text;
        /// A heading has no count.
        std::optional<Count> count;
        QString query;
        bool isPart = false;
    };

    void add(const QString& text, const FlowCount& count) { lines.push_back({text, count.count, count.query}); }
    void addPart(const QString& text, const FlowCount& count)
    {
        lines.push_back({text, count.count, count.query, true});
    }

    std::vector<Line> lines;
    bool isUnfinished = false;
};

/// A box of the main column, and beside it what leaves the flow before the next.
struct FigureStep {
    QString phase;
    FigureBox main;
    std::vector<FigureBox> aside;
};

/// A long list ends with one line for all the rest.
void addParts(FigureBox& box, const std::vector<FlowCount>& parts, std::size_t most)
{
    FlowCount rest;
    QStringList queries;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        if (at + 1 < most || parts.size() == most) {
            box.addPart(parts[at].label, parts[at]);
        } else {
            rest.count += parts[at].count;
            queries << '(' + parts[at].query + ')';
        }
    }
    rest.query = queries.join(" OR ");
    if (!queries.isEmpty())
        box.addPart(Tr::tr("%Ln other(s)", nullptr, static_cast<int>(queries.size())), rest);
}

void addUnfinished(FigureStep& step, const FlowCount& waiting, const FlowCount& conflicts)
{
    FigureBox box{{{Tr::tr("Not finished:")}}, true};
    if (waiting.count > 0)
        box.addPart(waiting.label, waiting);
    if (conflicts.count > 0)
        box.addPart(Tr::tr("Awaiting adjudication"), conflicts);
    if (box.lines.size() > 1)
        step.aside.push_back(box);
}

std::vector<FigureStep> stepsOf(const Flow& flow)
{
    using enum Standing;
    constexpr std::size_t mostParts = 30;
    const auto step = [](const QString& phase, const QString& text, const FlowCount& count, const QString& leaving,
                         const FlowCount& left) {
        FigureStep made{phase, {}, {{}}};
        made.main.add(text, count);
        made.aside.front().add(leaving, left);
        return made;
    };
    const QString screening = Tr::tr("Screening");
    std::vector steps{step(Tr::tr("Identification"), Tr::tr("Records identified"), flow.identified,
                           Tr::tr("Duplicate records removed"), flow[Duplicate])};
    addParts(steps.back().main, flow.databases, mostParts);
    if (flow[LeftUnread].count > 0)
        steps.back().aside.front().add(Tr::tr("Records left unread by the stopping rule"), flow[LeftUnread]);
    addUnfinished(steps.back(), flow[ToScreen], flow[ScreeningConflict]);
    steps.push_back(step(screening, Tr::tr("Records screened"), flow.screened, Tr::tr("Records excluded"),
                         flow[flow.hasTwoStages ? ScreenedOut : Excluded]));
    if (flow.hasTwoStages) {
        steps.push_back(step(screening, Tr::tr("Reports sought for retrieval"), flow.sought,
                             Tr::tr("Reports not retrieved"), flow[NotRetrieved]));
        addUnfinished(steps.back(), flow[ToAssess], flow[AssessmentConflict]);
        steps.push_back(step(screening, Tr::tr("Reports assessed for eligibility"), flow.assessed,
                             Tr::tr("Reports excluded"), flow[Excluded]));
    }
    addParts(steps.back().aside.front(), flow.reasons, mostParts);
    FigureBox included;
    included.add(Tr::tr("Studies included in review"), flow.studies);
    included.add(Tr::tr("Reports of included studies"), flow[Included]);
    steps.push_back({Tr::tr("Included"), included});
    return steps;
}

/// No font is at hand here, so this errs on the wide side of the usual sans-serif fonts at 12 pixels.
int widthOf(QStringView text)
{
    constexpr char16_t firstWideScript = 0x1100;
    int tenths = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= firstWideScript || QStringView(u"mwMW").contains(letter))
            tenths += 120;
        else if (QStringView(u" iljtfr.,:;()-I").contains(letter))
            tenths += 45;
        else
            tenths += letter.isUpper() ? 90 : 76;
    }
    return tenths / 10;
}

QStringList wrapped(QString text, int width)
{
    QStringList lines;
    for (text = text.simplified(); !text.isEmpty();) {
        qsizetype end = 1;
        while (end < text.size() && (text[end].isLowSurrogate() || widthOf(QStringView(text).first(end + 1)) <= width))
            ++end;
        if (const qsizetype space = text.lastIndexOf(' ', end); end < text.size() && space > 0)
            end = space;
        lines << text.first(end);
        text = text.sliced(end).trimmed();
    }
    return lines;
}

class FigureDrawer {
public:
    static constexpr int width = 760;

    explicit FigureDrawer(std::vector<FlowFigure::Link>& links) : links_(links) {}

    /// Returns the figure's height. A first pass finds it, because the drawing has to begin with it.
    int draw(const Flow& flow, QXmlStreamWriter& svg)
    {
        svg_ = &svg;
        links_.clear();
        drawBand({mainLeft, margin, width - mainLeft - margin, bandWidth}, "#fde7a8",
                 Tr::tr("Identification of studies via databases and registers"));
        int top = margin + bandWidth + 12;
        int phaseTop = top;
        const std::vector<FigureStep> steps = stepsOf(flow);
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            const bool isLast = step + 1 == steps.end();
            const int bottom = drawStep(*step, top, isLast);
            top = bottom + gap;
            if (isLast || step[1].phase != step->phase) {
                drawBand({margin, phaseTop, bandWidth, bottom - phaseTop}, "#c5dcf3", step->phase);
                phaseTop = top;
            }
        }
        return drawNotes(flow, top - gap + 8) + margin;
    }

private:
    static constexpr int margin = 10;
    static constexpr int bandWidth = 26;
    static constexpr int mainLeft = 48;
    static constexpr int mainWidth = 310;
    static constexpr int asideLeft = 396;
    static constexpr int lineHeight = 16;
    static constexpr int padding = 9;
    static constexpr int gap = 24;

    int drawStep(const FigureStep& step, int top, bool isLast)
    {
        // The name of a phase runs along its boxes, so the first and the last must be tall enough for it.
        constexpr int leastHeightAlone = 96;
        const int leastHeight = isLast || top < 2 * bandWidth ? leastHeightAlone : 0;
        const int mainBottom = drawBox(step.main, {mainLeft, top, mainWidth, isLast ? 70 : leastHeight});
        const int middle = mainLeft + mainWidth / 2;
        int bottom = top - padding;
        for (const FigureBox& box : step.aside) {
            const int boxTop = bottom + padding;
            bottom = drawBox(box, {asideLeft, boxTop, width - asideLeft - margin, 0});
            const int level = boxTop + padding + lineHeight / 2;
            drawArrow({level < mainBottom ? mainLeft + mainWidth : middle, level}, {asideLeft, level});
        }
        bottom = std::max(bottom, mainBottom);
        if (!isLast)
            drawArrow({middle, mainBottom}, {middle, bottom + gap});
        return bottom;
    }

    /// Draws a box at least as tall as `frame`, and returns its bottom edge.
    int drawBox(const FigureBox& box, QRect frame)
    {
        constexpr int indent = 14;
        std::vector<QStringList> texts;
        int textHeight = 0;
        for (const FigureBox::Line& line : box.lines) {
            const int room = frame.width() - 3 * padding - (line.isPart ? indent : 0) - widthOf(countOf(line));
            textHeight += lineHeight * static_cast<int>(texts.emplace_back(wrapped(line.text, room)).size());
        }
        frame.setHeight(std::max(frame.height(), textHeight + 2 * padding));
        writeElement(*svg_, "rect",
                     {{"x", frame.x()},
                      {"y", frame.y()},
                      {"width", frame.width()},
                      {"height", frame.height()},
                      {"fill", box.isUnfinished ? QString("#fff4e0") : QString("white")},
                      {"stroke", box.isUnfinished ? QString("#a85400") : QString("black")},
                      {"stroke-dasharray", box.isUnfinished ? QString("5,3") : QString("none")}});
        int top = frame.y() + (frame.height() - textHeight) / 2;
        for (std::size_t at = 0; at < texts.size(); ++at) {
            const FigureBox::Line& line = box.lines[at];
            if (!line.query.isEmpty())
                links_.push_back(
                    {{frame.x() + 2, top, frame.width() - 4, lineHeight * static_cast<int>(texts[at].size())},
                     line.query});
            for (const QString& text : texts[at])
                drawText({frame.x() + padding + (line.isPart ? indent : 0), (top += lineHeight) - 4}, text, "start");
            if (line.count)
                drawText({frame.right() - padding, top - 4}, countOf(line), "end");
        }
        return frame.y() + frame.height();
    }

    static QString countOf(const FigureBox::Line& line)
    {
        return line.count ? QString("(n = %1)").arg(formatCount(*line.count)) : QString();
    }

    void drawText(QPoint start, const QString& text, const QString& anchor, const QString& color = "black")
    {
        writeElement(*svg_, "text", {{"x", start.x()}, {"y", start.y()}, {"text-anchor", anchor}, {"fill", color}},
                     text);
    }

    void drawArrow(QPoint from, QPoint to)
    {
        const QPoint back = from.x() == to.x() ? QPoint(0, -1) : QPoint(-1, 0);
        const QPoint base = to + 8 * back;
        const auto spelled = [](QPoint point) { return QString("%1,%2 ").arg(point.x()).arg(point.y()); };
        writeElement(*svg_, "polyline", {{"points", spelled(from) + spelled(base)}, {"stroke", QString("black")}});
        writeElement(
            *svg_, "polygon",
            {{"points", spelled(to) + spelled(base + 4 * back.transposed()) + spelled(base - 4 * back.transposed())}});
    }

    void drawBand(const QRect& area, const QString& color, const QString& text)
    {
        writeElement(*svg_, "rect",
                     {{"x", area.x()},
                      {"y", area.y()},
                      {"width", area.width()},
                      {"height", area.height()},
                      {"rx", 6},
                      {"fill", color}});
        const QString place = QString("translate(%1,%2) rotate(%3)")
                                  .arg(area.center().x() + 1)
                                  .arg(area.center().y() + 1)
                                  .arg(area.width() == bandWidth ? -90 : 0);
        writeElement(*svg_, "text", {{"transform", place}, {"y", 4}, {"text-anchor", QString("middle")}}, text);
    }

    int drawNotes(const Flow& flow, int top)
    {
        QStringList notes = flow.cautions;
        if (flow.possiblePairs > 0)
            notes << Tr::tr("Not finished: %Ln pair(s) of possible duplicates, counted as different works.", nullptr,
                            static_cast<int>(flow.possiblePairs));
        for (const QString& note : std::as_const(notes)) {
            for (const QString& line : wrapped(note, width - mainLeft - margin))
                drawText({mainLeft, (top += lineHeight) - 4}, line, "start", "#a85400");
        }
        return top;
    }

    std::vector<FlowFigure::Link>& links_;
    QXmlStreamWriter* svg_ = nullptr;
};

} // namespace

FlowFigure::FlowFigure(const Flow& flow)
{
    FigureDrawer drawer(links);
    QByteArray trial;
    QXmlStreamWriter measuring(&trial);
    const int height = drawer.draw(flow, measuring);

    QXmlStreamWriter writer(&svg);
    writer.setAutoFormatting(true);
    writer.writeStartDocument();
    openDrawing(writer, FigureDrawer::width, height, Tr::tr("PRISMA 2020 flow diagram"));
    writeElement(writer, "rect", {{"width", FigureDrawer::width}, {"height", height}, {"fill", QString("white")}});
    drawer.draw(flow, writer);
    writer.writeEndDocument();
}

} // namespace tiebreak
