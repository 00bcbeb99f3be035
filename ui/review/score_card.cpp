#include "ui/review/score_card.h"

#include "app/base/text.h"
#include "ui/reports/chart_or_table.h"
#include "ui/reports/share_button.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/score_chart.h"
#include "widgets/text_label.h"

#include <cmath>

namespace tiebreak {

ScoreCard::ScoreCard(Session& session, ChartGroup group, QWidget* parent)
    : QWidget(parent),
      session_(session),
      group_(std::move(group)),
      title_(TextLabel::heading({})),
      verdict_(new TextLabel),
      chart_(new ScoreChart),
      figure_(new ChartOrTable(chart_, [this] { return briefTableOf(session_.predictions().codebook(), sheet_); })),
      caption_(TextLabel::paragraph())
{
    const QString key = toQString(session.predictions().codebook().questions[group_.front()].key);
    chart_->setObjectName("chart." + key);
    caption_->setObjectName("caption." + key);
    verdict_->setObjectName("verdict." + key);
    share_ =
        new ShareButton(this, [this] { return tableOf(session_.predictions().codebook(), sheet_); }, session.source());
    caption_->setAlignment(Qt::AlignTop);
    caption_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 1);
    setLayout(column(
        {row({title_, Stretch{}, verdict_, share_}, 2, {8, 0, 2, 0}), Grow{figure_}, row({caption_}, 0, {8, 0, 6, 0})},
        2, {0, 5, 0, 4}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    useBaseBackground(this);
    connect(chart_, &ScoreChart::rowClicked, this, &ScoreCard::pick);
}

void ScoreCard::refresh()
{
    const std::optional<Row> row = session_.chartedRow();
    sheet_ = row ? makeScoreSheet(session_.predictions(), *row, group_)
                 : ScoreSheet{titleOf(session_.predictions().codebook(), group_)};
    if (!row && session_.navigator.current())
        sheet_.caption = tr("Hidden until your label is complete and saved.");
    ScoreChartData chart{.hasRootScale = sheet_.areFaint};
    for (const ScoreSheet::Line& line : sheet_.lines) {
        chart.rows.push_back(
            {line.label, toolTipOf(line), session_.labeler.form().answer(line.question).has(line.classIndex)});
        for (const ScoreSheet::Reading& reading : line.readings)
            chart.rows.back().bars.push_back({reading.score, reading.isAnswer, reading.threshold});
    }
    chart_->setData(chart);
    if (row)
        share_->setCaption(captionFor(*row, chart));
    else
        share_->setCaption({tr("No record")});
    figure_->refresh(sheet_.title);
    chart_->setAccessibleDescription(sheet_.caption);

    const QString fullHeading = sheet_.title + tr("≠ answers differ") + " · " + tr("score gap %1").arg("0.000");
    const bool isNarrow = width() < fontMetrics().horizontalAdvance(fullHeading) + 4 * fontMetrics().height();
    QStringList verdict;
    if (sheet_.isSplit)
        verdict << (isNarrow ? QString("≠") : tr("≠ answers differ"));
    if (!std::isnan(sheet_.gap))
        verdict << tr("score gap %1").arg(formatScore(sheet_.gap));
    title_->setText(sheet_.title);
    verdict_->show(verdict.join(" · "), sheet_.isSplit ? theme::Tone::Warning : theme::Tone::Muted);
    caption_->setText(sheet_.caption);
    caption_->setToolTip(plainToolTip(sheet_.caption));
}

FigureCaption ScoreCard::captionFor(Row row, const ScoreChartData& chart) const
{
    const Index& index = session_.predictions();
    QStringList parts{
        tr("One record, %1: %2").arg(toQString(index.id(row)), elided(toQString(index.title(row)).simplified(), 200)),
        tr("bar: score, mark: answer")};
    if (index.codebook().questions[group_.front()].hasThresholds())
        parts << tr("line: threshold");
    if (std::ranges::any_of(chart.rows, &ScoreChartData::Row::isChosen))
        parts << (session_.labeler.isDraft() ? tr("✓: the curator’s draft") : tr("✓: the curator’s answer"));
    parts << index.codebook().presentation.caveat;
    parts.removeAll({});
    QStringList teachers;
    for (const Teacher& teacher : index.codebook().teachers)
        teachers << teacher.label;
    return {parts.join(" · "), teachers};
}

void ScoreCard::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

QString ScoreCard::toolTipOf(const ScoreSheet::Line& line) const
{
    const auto exact = [&](float number) {
        return toQString(formatNumber(number)).replace('.', locale().decimalPoint());
    };
    QStringList lines{line.label};
    for (TeacherIndex teacher = 0; teacher < line.readings.size(); ++teacher) {
        const ScoreSheet::Reading& reading = line.readings[teacher];
        QStringList facts{std::isnan(reading.score) ? tr("no score") : exact(reading.score)};
        if (reading.threshold)
            facts << tr("threshold %1").arg(exact(*reading.threshold));
        if (reading.isAnswer)
            facts << tr("its answer");
        lines << tr("%1: %2").arg(session_.predictions().codebook().teachers[teacher].label, facts.join(" · "));
    }
    return (lines << line.help).join('\n').trimmed();
}

void ScoreCard::pick(std::size_t at)
{
    const QuestionIndex question = sheet_.lines[at].question;
    const bool turnsFlagOff = session_.predictions().codebook().questions[question].kind == QuestionKind::Flag &&
                              session_.labeler.form().answer(question).has(flagYes);
    session_.labeler.pickClass(question, turnsFlagOff ? flagNo : sheet_.lines[at].classIndex);
}

} // namespace tiebreak
