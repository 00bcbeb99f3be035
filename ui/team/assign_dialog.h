#pragma once

#include "app/analysis/team/dealing.h"
#include "app/session/review_task.h"
#include "app/session/session.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tiebreak {

class TextLabel;

/// Deals a view or a sample among coders, and shows their shares first.
class AssignDialog : public FormDialog {
    Q_OBJECT

public:
    AssignDialog(Session& session, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void assigned(const QString& name);

private:
    void listRecords(const QString& query);
    Assign request() const;
    void plan();

    SnapshotPtr snapshot_;
    QLineEdit* coders_;
    QComboBox* records_;
    QCheckBox* skipsAssigned_;
    QSpinBox* most_;
    QSpinBox* overlap_;
    QSpinBox* seed_;
    QCheckBox* isBlind_;
    QLineEdit* name_;
    TextLabel* shares_;
    Task planning_;
    ReviewTask assigning_;
};

} // namespace tiebreak
