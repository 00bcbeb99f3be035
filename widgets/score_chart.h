#pragma once

#include <QWidget>

#include <optional>

namespace tiebreak {

struct ScoreChartData {
    struct Bar {
        /// From 0 to 1; NaN where missing.
        double value = 0;
        bool isMarked = false;
        std::optional<double> threshold;
    };

    struct Row {
        QString label;
        QString toolTip;
        bool isChosen = false;
        /// One a series.
        std::vector<Bar> bars;
    };

    std::vector<Row> rows;
    /// Stretches the low end, where a logarithm would lose the zeros.
    bool hasRootScale = false;
    /// Named in a figure, which has no legend beside it.
    QStringList seriesNames;
};

/// Bars side by side for each class, under whole names, with marks and thresholds.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    explicit ScoreChart(QWidget* parent = nullptr);

    void setData(const ScoreChartData& data);
    const ScoreChartData& data() const;
    QRect rowRect(std::size_t row) const;

Q_SIGNALS:
    void rowClicked(std::size_t row);

private:
    class Plot;
    Plot* plot_;
};

} // namespace tiebreak
