#pragma once

#include "app/analysis/evaluation/scoreboard.h"
#include "ui/reports/lazy_view.h"

namespace tiebreak {

/// The base of the Evaluate tab's views, each of which shows figures for the selected rater.
class MetricView : public LazyView {
    Q_OBJECT

public:
    void setBoard(ScoreboardPtr board, std::size_t rater)
    {
        board_ = std::move(board);
        rater_ = rater;
        invalidate();
    }

protected:
    const ScoreboardPtr& board() const { return board_; }
    const Evaluation& evaluation() const { return board_->evaluation; }
    std::size_t rater() const { return rater_; }
    const QString& raterLabel() const { return evaluation().raters()[rater_].label; }
    /// Names the question, the raters and the records, for a figure that leaves the window.
    QString caption() const
    {
        RaterPair pair = evaluation().pairWith(rater_);
        pair.query = evaluation().query();
        return describe(evaluation().codebook(), evaluation().subject()) + " · " + pair.describe(evaluation().size());
    }

private:
    ScoreboardPtr board_;
    std::size_t rater_ = 0;
};

} // namespace tiebreak
