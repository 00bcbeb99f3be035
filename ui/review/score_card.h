#pragma once

#include "app/session/session.h"
#include "app/session/views/score_sheet.h"

#include <QWidget>

namespace tiebreak {

struct FigureCaption;
struct ScoreChartData;
class ChartOrTable;
class ScoreChart;
class ShareButton;
class TextLabel;

/// One chart with its title and caption. Clicking a class makes it the answer to the chart's question.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard(Session& session, ChartGroup group, QWidget* parent = nullptr);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    FigureCaption captionFor(Row row, const ScoreChartData& chart) const;
    QString toolTipOf(const ScoreSheet::Line& line) const;
    void pick(std::size_t line);

    Session& session_;
    ChartGroup group_;
    ScoreSheet sheet_;
    TextLabel* title_;
    TextLabel* verdict_;
    ScoreChart* chart_;
    ChartOrTable* figure_;
    TextLabel* caption_;
    ShareButton* share_ = nullptr;
};

} // namespace tiebreak
