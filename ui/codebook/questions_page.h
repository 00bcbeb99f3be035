#pragma once

#include "app/codebook/subject.h"
#include "ui/codebook/amendment_dialog.h"

class QTreeWidget;

namespace tiebreak {

class FormPreview;

/// Lists the questions and their answers, with what can be done to each, beside a preview of the form.
class QuestionsPage : public QWidget {
    Q_OBJECT

public:
    QuestionsPage();

    /// `editedGuide` may be null.
    void showCodebook(CodebookPtr codebook, const Guide* editedGuide);
    /// Splitting and retiring are of no use before there are labels.
    void hideChangesToOldLabels();

Q_SIGNALS:
    void amendmentRequested(const tiebreak::Amendment& start);

private:
    std::optional<Subject> chosen() const;
    QPushButton* makeAmendButton(const QString& text, Amendment::Kind kind);
    void followChoice();

    CodebookPtr codebook_;
    Guide guide_;
    QTreeWidget* tree_;
    FormPreview* preview_;
    std::map<Amendment::Kind, QPushButton*> buttons_;
};

} // namespace tiebreak
