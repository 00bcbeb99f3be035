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
        /// Holds one bar for each series.
        std::vector<Bar> bars;
    };

    std::vector<Row> rows;
    /// A square-root scale spreads out low scores. Unlike a logarithmic one, it can show zero.
    bool hasRootScale = false;
};

/// A bar chart of the scores for each class, with the classes' full names, marks and thresholds.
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
