#pragma once

#include "ui/evaluation/metric_view.h"

class QComboBox;
class QPushButton;

namespace tiebreak {

class ReportView;
class TextLabel;

/// Shows what one rater fixed and broke against another, by class and by slice.
class VersionsView : public MetricView {
    Q_OBJECT

public:
    explicit VersionsView(const QString& source);

Q_SIGNALS:
    void brokenRequested(tiebreak::Versions versions);

private:
    void refresh() override;
    void listRaters();
    Versions versions() const;

    QComboBox* older_;
    QComboBox* newer_;
    TextLabel* verdict_;
    QPushButton* check_;
    ReportView* byClass_;
    ReportView* bySlice_;
    /// What the tables were computed from.
    std::tuple<ScoreboardPtr, std::size_t, std::size_t> computed_;
};

} // namespace tiebreak
