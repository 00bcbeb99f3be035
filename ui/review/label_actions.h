#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

namespace tiebreak {

/// The actions of the Label and Edit menus that change the current record. Each is enabled only when it can be used.
class LabelActions : public QObject {
    Q_OBJECT

public:
    /// `isInBulk` says whether several records are selected.
    LabelActions(Session& session, const Menus& menus, std::function<bool()> isInBulk, QWidget* parent);

    /// Gives the answers of one key, and saves them at once if they settle the record.
    void answerByKey(const Answers& answers);
    /// A screener decides on a StagePanel, which takes the place of some questions.
    bool hasStagePanel() const;
    bool isOnStagePanel(QuestionIndex question) const;

    QAction* save = nullptr;
    QAction* skip = nullptr;
    QAction* later = nullptr;
    /// Marks a conflict as unresolved. While adjudicating, it replaces `later`.
    QAction* unresolved = nullptr;
    QAction* back = nullptr;
    QAction* consensus = nullptr;
    /// Confirms the reference. It is offered only in a queue of mistakes.
    QAction* keep = nullptr;
    QAction* confidence = nullptr;
    QAction* note = nullptr;
    std::vector<QAction*> teachers;
    /// The actions that answer the first question with yes and with no. Empty unless that question is a flag.
    std::vector<QAction*> verdicts;
    /// The actions of a Prompt's keys. Empty where the digits take a teacher's or a coder's answers.
    std::vector<QAction*> choices;
    /// Holds one action for each question, in the codebook's order.
    std::vector<QAction*> questions;

Q_SIGNALS:
    void questionRequested(tiebreak::QuestionIndex question);
    void consensusTaken();
    void noteRequested();

private:
    void addAnswerActions(QMenu* menu);
    void addCoderActions(QMenu* menu);
    void addChoiceActions(QMenu* menu);
    void choose(std::size_t key);
    void addSeparator(QMenu* menu);
    void refresh();

    Session& session_;
    std::function<bool()> isInBulk_;
    QAction* oneKey_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace tiebreak
