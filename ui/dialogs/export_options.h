#pragma once

#include "app/output/export/export.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPushButton;
class QSpinBox;

namespace tiebreak {

/// The rows of the export dialog that only some exports need: a rater, columns, splits, a data card, and what a
/// training set leaves out.
class ExportOptions : public QObject {
    Q_OBJECT

public:
    ExportOptions(SnapshotPtr snapshot, QFormLayout* form, QWidget* dialog);

    void showFor(ExportFormat format, bool isTraining);
    void applyTo(ExportRequest& request) const;

Q_SIGNALS:
    void changed();

private:
    QWidget* makeSplitControls();
    void chooseColumns();

    SnapshotPtr snapshot_;
    QFormLayout* form_;
    QStringList columns_;
    QComboBox* rater_;
    QPushButton* columnsButton_;
    QCheckBox* splits_;
    std::array<QSpinBox*, splitNames.size()> shares_{};
    QComboBox* stratum_;
    QSpinBox* seed_;
    QCheckBox* card_;
    QCheckBox* abstracts_;
    QCheckBox* samples_;
    QCheckBox* untaken_;
    bool isTraining_ = false;
};

} // namespace tiebreak
