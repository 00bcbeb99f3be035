#pragma once

#include "app/base/task.h"
#include "ui/common/storing_dialog.h"

class QComboBox;

namespace tiebreak {

/// Edits the study's instructions, and each class's definition and examples.
class GuidelinesDialog : public StoringDialog {
    Q_OBJECT

public:
    GuidelinesDialog(LiveReview& review, QString curator, QWidget* parent);

    void accept() override;

private:
    void showClass(int position);
    /// Only a text that was changed is taken, so that the others keep their translations.
    void takeEdits();

    void store(bool rechecks);

    QString curator_;
    SnapshotPtr snapshot_;
    Guide guide_;
    /// The definitions that were changed, by the place of their class in the list.
    std::map<int, Amendment> definitions_;
    Task counting_;
    std::vector<std::pair<QuestionIndex, ClassIndex>> classes_;
    std::pair<std::string, std::string> shownClass_;
    int shownPosition_ = 0;
    QPlainTextEdit* instructions_;
    QComboBox* class_;
    QPlainTextEdit* definition_;
    QPlainTextEdit* examples_;
};

} // namespace tiebreak
