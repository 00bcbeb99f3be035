#pragma once

#include "app/analysis/audit/estimate_tables.h"
#include "ui/audit/step.h"

class QComboBox;
class QTabWidget;

namespace tiebreak {

class ClassChooser;
class EstimatePane;
class TextLabel;
class ThresholdBar;

/// Prevalence, the teachers' accuracy and the coders' agreement, for one class and perhaps one group.
class EstimateStep : public Step {
    Q_OBJECT

public:
    explicit EstimateStep(Session& session);

    QString name() const override { return tr("Estimate"); }
    StepStatus status() const override;
    /// Returns the chosen class, which the report also uses. Empty until this step has been opened.
    std::optional<Subject> subject() const;
    QString groupField() const;

Q_SIGNALS:
    /// Emitted when the preference for the leading interval has changed.
    void intervalChosen();

private:
    enum Tab : std::uint8_t { Prevalence, Teachers, Groups, Coders };

    void refresh() override;
    void listGroups();
    void estimate();

    QString sampleName_;
    std::vector<Subgroup> groups_;
    ClassChooser* class_;
    QComboBox* field_;
    QComboBox* group_;
    TextLabel* cautions_;
    QTabWidget* tabs_;
    EstimatePane* prevalence_;
    EstimatePane* teachers_;
    EstimatePane* byGroup_;
    ThresholdBar* threshold_;
    TextLabel* decisions_;
    ReportView* byQuestion_;
    ReportView* byStratum_;
    Card* byStratumCard_;
    Task listing_;
};

} // namespace tiebreak
