#pragma once

#include "app/analysis/team/dealing.h"
#include "app/analysis/team/team_progress.h"
#include "app/session/review_task.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tiebreak {

class TextLabel;

/// Gives the records that one coder has not begun to others.
class MoveDialog : public FormDialog {
    Q_OBJECT

public:
    MoveDialog(LiveReview& review, const TeamProgress& team, QWidget* parent);

    void accept() override;

private:
    MoveWork request() const;
    void plan();

    ReviewPtr review_;
    QString assignment_;
    QComboBox* from_;
    QLineEdit* to_;
    QSpinBox* most_;
    TextLabel* outcome_;
    Task planning_;
    ReviewTask moving_;
};

} // namespace tiebreak
