#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace tiebreak {

/// A dot and its interval on each line, over one axis.
class IntervalPlot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString label;
        /// Empty if the estimate is undefined.
        std::optional<double> value;
        double low = 0;
        double high = 0;
    };

    struct Tick {
        double value = 0;
        QString label;
    };

    using QWidget::QWidget;

    /// The axis runs from 0 to the last tick.
    void setData(std::vector<Line> lines, std::vector<Tick> ticks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Line> lines_;
    std::vector<Tick> ticks_;
};

} // namespace tiebreak
