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
    LabelPanel(Session& session, const Menus& menus, std::function<bool()> isInBulk, QWidget* parent = nullptr);

    const LabelActions& labelActions() const { return *actions_; }

Q_SIGNALS:
    /// The curator has finished typing a note.
    void left();
    /// The list of this question's classes is about to open.
    void questionOpened(tiebreak::QuestionIndex question);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTakeButtons();
    QWidget* makeForm(const Menus& menus);
    void refresh();
    void showStatus();
    void showPrevious();
    void showDecision(const RecordLabels& labels);
    /// Opens the list of the next question that has no answer.
    void leadOnFrom(QuestionIndex current);
    void activate(QuestionIndex question);

    Session& session_;
    LabelActions* actions_;
    /// Holds one editor for each question, in the codebook's order.
    std::vector<QuestionEditor*> editors_;
    TextLabel* status_;
    TextLabel* notice_;
    TextLabel* previous_;
    Segments* confidence_;
    QLineEdit* note_;
    QWidget* form_ = nullptr;
};

} // namespace tiebreak
