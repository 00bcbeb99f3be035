#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

namespace tiebreak {

/// The Label and Edit menus' actions on the current record, enabled as the session allows.
class LabelActions : public QObject {
    Q_OBJECT

public:
    LabelActions(Session& session, const Menus& menus, QWidget* parent);

    QAction* save = nullptr;
    QAction* skip = nullptr;
    QAction* later = nullptr;
    /// An adjudicator has it in the place of `later`.
    QAction* unresolved = nullptr;
    QAction* back = nullptr;
    QAction* consensus = nullptr;
    QAction* confidence = nullptr;
    QAction* note = nullptr;
    std::vector<QAction*> teachers;
    /// Yes and no, where the first question is a flag.
    std::vector<QAction*> verdicts;
    /// By question index.
    std::vector<QAction*> questions;

Q_SIGNALS:
    void questionRequested(tiebreak::QuestionIndex question);
    void consensusTaken();
    void noteRequested();

private:
    void addAnswerActions(QMenu* menu);
    void addCoderActions(QMenu* menu);
    void addSeparator(QMenu* menu);
    void refresh();

    Session& session_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace tiebreak
