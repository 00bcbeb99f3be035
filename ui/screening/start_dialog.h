#pragma once

#include "app/screening/start.h"
#include "ui/common/form_dialog.h"

class QLineEdit;
class QPlainTextEdit;

namespace tiebreak {

class SearchList;
class TextLabel;

/// Asks for the files, the criteria and the screeners of a new review.
class StartDialog : public FormDialog {
    Q_OBJECT

public:
    StartDialog(const QStringList& files, QWidget* parent);

    ReviewPlan plan() const;
    void accept() override;

private:
    void setFolder(const QString& folder);

    SearchList* searches_;
    QPlainTextEdit* inclusion_;
    QPlainTextEdit* exclusions_;
    QLineEdit* screeners_;
    TextLabel* place_;
    TextLabel* objection_;
    QString folder_;
};

/// Splits names that were typed with commas between them.
std::vector<std::string> screenersIn(const QString& typed);

} // namespace tiebreak
