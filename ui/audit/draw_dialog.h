#pragma once

#include "app/analysis/audit/drawing.h"
#include "app/session/review_task.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tiebreak {

class ClassChooser;
class SampleOptions;
class StrataEditor;
class TextLabel;

/// Designs a sample, with the strata's sizes counted as they are edited, and draws it.
class DrawDialog : public FormDialog {
    Q_OBJECT

public:
    DrawDialog(LiveReview& review, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void drawn(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    SampleRequest request() const;
    void suggest();
    void plan();
    void showPlan(const SamplePlan& plan);

    SnapshotPtr snapshot_;
    SampleOptions* options_;
    ClassChooser* target_;
    QLineEdit* frame_;
    StrataEditor* strata_;
    QSpinBox* size_;
    QComboBox* allocation_;
    QSpinBox* minimum_;
    TextLabel* summary_;
    bool hasOwnStrata_ = false;
    Task planning_;
    ReviewTask drawing_;
};

} // namespace tiebreak
