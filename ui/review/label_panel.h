#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

class QLineEdit;

namespace tiebreak {

class LabelActions;
class QuestionEditor;
class Segments;
class TextLabel;

/// The curator's form, built from the codebook.
class LabelPanel : public QWidget {
    Q_OBJECT

public:
    LabelPanel(Session& session, const Menus& menus, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The curator has finished typing a note.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTakeButtons();
    QWidget* makeForm();
    void refresh();
    void showStatus();
    void showDecision(const LabelPtr& decision);
    void goToOpenQuestion(bool isWalking);

    Session& session_;
    LabelActions* actions_;
    /// Holds one editor for each question, in the codebook's order.
    std::vector<QuestionEditor*> editors_;
    TextLabel* status_;
    TextLabel* notice_;
    Segments* confidence_;
    QLineEdit* note_;
    QWidget* form_ = nullptr;
    /// True after the consensus was taken. Each answer then opens the next unanswered question.
    bool isWalking_ = false;
};

} // namespace tiebreak
