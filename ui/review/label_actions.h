#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

namespace tiebreak {

/// The actions of the Label and Edit menus that change the current record. Each is enabled only when it can be used.
class LabelActions : public QObject {
    Q_OBJECT

public:
    LabelActions(Session& session, const Menus& menus, QWidget* parent);

    QAction* save = nullptr;
    QAction* skip = nullptr;
    QAction* later = nullptr;
    /// Marks a conflict as unresolved. While adjudicating, it replaces `later`.
    QAction* unresolved = nullptr;
    QAction* back = nullptr;
    QAction* consensus = nullptr;
    QAction* confidence = nullptr;
    QAction* note = nullptr;
    std::vector<QAction*> teachers;
    /// The actions that answer the first question with yes and with no. Empty unless that question is a flag.
    std::vector<QAction*> verdicts;
    /// Holds one action for each question, in the codebook's order.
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
